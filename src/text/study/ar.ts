import game from "#texts/ar/game";
import type { StudyWords } from "./en.ts";

export const WORDS: StudyWords = {
  locale: "ar",
  colors: { white: "الأبيض", black: "الأسود" },
  roles: { pawn: "بيدق", knight: "حصان", bishop: "فيل", rook: "رخ", queen: "وزير", king: "ملك" },
  piece: game.piece,
  variants: {
    standard: "العادي",
    chess960: "شطرنج ٩٦٠",
    zebra: "الزيبرا",
    kingOfTheHill: "ملك التل",
    threeCheck: "الكشات الثلاث",
    antichess: "الشطرنج المعكوس",
    horde: "الحشد",
    racingKings: "سباق الملوك",
    custom: "قواعد خاصة",
  },
  rules: "القواعد: {name}",
  checks: "(كشات الأبيض {white}، الأسود {black})",
  loading: "جارٍ التحميل…",
  again: "حاول مجددًا",
  faults: {
    unreachable: "تعذر جلب الملف. تحقق من الاتصال ومن السماح للصفحة بقراءته.",
    refused: "تعذر جلب الملف (HTTP {status}).",
    large: "الملف أكبر من {limit} ميغابايت.",
    encoding: "ترميز الملف غير صحيح. احفظه بترميز UTF-8 أو حدد السمة encoding، مثل windows-1256.",
    letters: "السمة piece-letters غير صحيحة.",
    empty: "لا توجد هنا مباراة ولا لغز.",
    noGame: "لا توجد مباراة كهذه.",
    unreadable: "تعذرت قراءة السطر {line}.",
  },

  game: "المباراة",
  moves: "النقلات",
  choices: "التفريعات من هنا",
  steps: {
    first: "البداية",
    previous: "النقلة السابقة",
    next: "النقلة التالية",
    last: "النقلة الأخيرة",
  },
  flip: "قلب الرقعة",
  draw: "رسم الأسهم",
  link: "نسخ رابط هذه النقلة",
  download: "تنزيل PGN",
  discard: "حذف تغييراتي",
  beingPlayed: "هذه المباراة ما زالت جارية، لذا فالمحرك متوقف.",

  engine: "المحرك",
  review: "مراجعة",
  solution: "أظهر الحل",
};
