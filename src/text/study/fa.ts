import game from "#texts/fa/game";
import type { StudyWords } from "./en.ts";

export const WORDS: StudyWords = {
  locale: "fa",
  colors: { white: "سفید", black: "سیاه" },
  roles: { pawn: "سرباز", knight: "اسب", bishop: "فیل", rook: "رخ", queen: "وزیر", king: "شاه" },
  piece: game.piece,
  variants: {
    standard: "استاندارد",
    chess960: "شطرنج ۹۶۰",
    zebra: "گورخری",
    kingOfTheHill: "شاهِ تپه",
    threeCheck: "سه‌کیش",
    antichess: "ضدشطرنج",
    horde: "لشکر",
    racingKings: "مسابقهٔ شاه‌ها",
    custom: "قوانین دلخواه",
  },
  rules: "قوانین: {name}",
  checks: "(کیش‌های سفید {white}، سیاه {black})",
  loading: "در حال بارگیری…",
  again: "دوباره",
  faults: {
    unreachable: "فایل دریافت نشد. اتصال و اجازهٔ صفحه برای خواندن آن را بررسی کنید.",
    refused: "فایل دریافت نشد (HTTP {status}).",
    large: "فایل از {limit} مگابایت بزرگ‌تر است.",
    encoding:
      "کدگذاری فایل نادرست است. آن را با UTF-8 ذخیره کنید یا ویژگی encoding را بدهید، مانند windows-1256.",
    letters: "ویژگی piece-letters نادرست است.",
    empty: "اینجا بازی یا معمایی نیست.",
    noGame: "چنین بازی‌ای نیست.",
    unreadable: "خط {line} خوانده نمی‌شود.",
  },

  game: "بازی",
  moves: "حرکت‌ها",
  choices: "شاخه‌ها از اینجا",
  steps: { first: "شروع", previous: "حرکت قبلی", next: "حرکت بعدی", last: "حرکت آخر" },
  flip: "چرخاندن صفحه",
  draw: "رسم پیکان",
  link: "کپی پیوند این حرکت",
  download: "دریافت PGN",
  discard: "حذف تغییرهای من",
  beingPlayed: "این بازی هنوز ادامه دارد، پس موتور خاموش است.",

  engine: "موتور",
  review: "بررسی بازی",
  solution: "نمایش راه‌حل",
};
