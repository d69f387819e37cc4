import { MOVE_REFUSALS } from "./move-refusals.ts";

/** Why a game is not imported, by reason or else by code. In English the server's sentence serves. */
export const IMPORT_FAULTS = {
  fa: {
    ...MOVE_REFUSALS.fa,
    "not-a-move": "این حرکت خوانده نمی‌شود. اگر حرکت‌ها انگلیسی نیستند، حرف مهره‌ها را بنویسید.",
    "target-off-board": MOVE_REFUSALS.fa["origin-off-board"],
    "null-move": "حرکت پوچ در شاخه‌ها می‌آید، ولی در خود بازی نه.",
    "no-game": "بازی‌ای پیدا نشد. PGN با برچسب‌ها آغاز می‌شود و حرکت‌ها پس از آن‌ها می‌آیند.",
    "not-text": "این پرونده فشرده یا سند است، نه PGN. آن را باز کنید یا متن ساده ذخیره کنید.",
    "no-beginning":
      "این حرکت‌ها برچسب ندارند و از حرکت ۱ آغاز نمی‌شوند. بالاتر دنبال نتیجه‌ای در میان بازی یا حرکت اولِ ناخوانا بگردید.",
    "unclosed-comment": "آکولادِ یک یادداشت باز شده و بسته نشده است.",
    "unopened-comment": "آکولادی بسته شده که باز نشده بود. یادداشت‌ها تودرتو نمی‌شوند.",
    "unclosed-variation": "پرانتزِ یک شاخه باز شده و بسته نشده است.",
    "unopened-variation": "پرانتزی بسته شده که باز نشده بود.",
    "too-deep": "شاخه‌ها حداکثر تا {nesting} لایه تودرتو می‌شوند.",
    "too-large": "هر بازی حداکثر {kibibytes} کیلوبایت است.",
    "too-many-tags": "هر بازی حداکثر {tags} برچسب دارد.",
    "too-many-moves": "هر بازی حداکثر {plies} نیم‌حرکت دارد، و با شاخه‌هایش {moves}.",
    "garbled-name":
      "نام یک بازیکن ناخواناست. کدگذاری را انتخاب کنید، مانند Windows-1256 برای فارسی و عربی یا Windows-1251 برای روسی، یا نام را درست کنید.",
    "invalid-fen": "برچسب FEN وضعیت درستی نیست. {cause}",
    "invalid-rules": "قوانینِ برچسب Rules درست نیست. {cause}",
    "unknown-variant": "گونهٔ «{name}» شناخته نیست و برچسب Rules هم قوانین آن را ندارد.",
    "too-heavy": "سرور این بازی را به‌تنهایی هم نمی‌پذیرد.",
  },
  ar: {
    ...MOVE_REFUSALS.ar,
    "not-a-move": "تتعذر قراءة هذه النقلة. إن لم تكن النقلات بالإنجليزية فاكتب أحرف القطع.",
    "target-off-board": MOVE_REFUSALS.ar["origin-off-board"],
    "null-move": "تجوز النقلة الفارغة في التفريعات، لا في المباراة نفسها.",
    "no-game": "لم يُعثر على مباراة. يبدأ ملف PGN بالوسوم ثم تليها النقلات.",
    "not-text": "هذا ملف مضغوط أو مستند، وليس PGN. فك ضغطه أو احفظه نصًا عاديًا.",
    "no-beginning":
      "هذه النقلات بلا وسوم ولا تبدأ من النقلة ١. ابحث قبلها عن نتيجة في وسط المباراة أو نقلة أولى تتعذر قراءتها.",
    "unclosed-comment": "فُتح قوس تعليق ولم يُغلق.",
    "unopened-comment": "أُغلق قوس تعليق لم يُفتح. لا تتداخل التعليقات.",
    "unclosed-variation": "فُتح قوس تفريع ولم يُغلق.",
    "unopened-variation": "أُغلق قوس تفريع لم يُفتح.",
    "too-deep": "أقصى عمق لتداخل التفريعات {nesting}.",
    "too-large": "أقصى حجم للمباراة {kibibytes} كيلوبايت.",
    "too-many-tags": "أقصى عدد لوسوم المباراة {tags}.",
    "too-many-moves": "أقصى عدد لأنصاف النقلات في المباراة {plies}، ومع تفريعاتها {moves}.",
    "garbled-name":
      "اسم أحد اللاعبين مشوّه. اختر الترميز، مثل Windows-1256 للعربية والفارسية أو Windows-1251 للروسية، أو صحّح الاسم.",
    "invalid-fen": "الوسم FEN ليس وضعية صالحة. {cause}",
    "invalid-rules": "القواعد في الوسم Rules غير صالحة. {cause}",
    "unknown-variant": "النمط «{name}» غير معروف، وليست قواعده في الوسم Rules.",
    "too-heavy": "يرفض الخادم هذه المباراة حتى وحدها.",
  },
};
