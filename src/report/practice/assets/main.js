// Puts the page together, and moves between the list and an exercise.

/**
 * @type {{
 *   course: string,
 *   exercises: Summary[],
 *   downloads: Download[],
 *   words: Record<string, Record<string, string>>,
 * }}
 */
const contents = JSON.parse(element("contents").textContent);
const catalogue = new Catalogue(contents.exercises);
const libraries = new Libraries(contents.downloads);
const work = new SavedWork(contents.course);
const words = new Words(contents.words, work.read(WHOLE_PAGE, "language"));
const python = new Python(libraries);
const draft = new Draft(words, work);
const runner = new Runner(words, work, draft.editor, python);
const loading = new Loading(words, libraries, draft.editor, python);
const list = new ExerciseList(words, work, catalogue, goTo);
const onlyExercise = catalogue.exercises.length === 1 ? catalogue.exercises[0] : undefined;

/** @type {Exercise | undefined} Nothing while the list is shown. */
let current;

/** @param {Exercise | undefined} exercise */
function display(exercise) {
  current = exercise;
  const title = (exercise && words.pick(exercise.titles)) ?? words.of("practice-exercises");
  document.title = title;
  element("title").textContent = title;
  element("list").hidden = Boolean(exercise);
  element("exercise").hidden = !exercise;
  element("to-list").hidden = !exercise || Boolean(onlyExercise);
  element("neighbours").hidden = element("to-list").hidden;
  if (exercise) openExercise(exercise);
  else runner.close();
  refresh();
}

/** @param {Exercise} exercise */
function openExercise(exercise) {
  const details = exercise.details();
  showStatement(details, words);
  draft.open(exercise, details);
  runner.open(exercise, details);
  loading.open(details);
  elementOf("previous", HTMLButtonElement).disabled = !catalogue.beside(exercise, -1);
  elementOf("next", HTMLButtonElement).disabled = !catalogue.beside(exercise, 1);
  element("go-on").hidden = !catalogue.beside(exercise, 1);
}

/** Shows what is saved. */
function refresh() {
  if (current) draft.refresh();
  else list.refresh();
  const total = work.read(WHOLE_PAGE, "declined") ? 0 : work.inOtherCopies(catalogue).length;
  element("other-copy").hidden = total === 0;
  element("other-copy-text").textContent = words.of("practice-other-copy", { total });
}

/** @param {Exercise | undefined} exercise */
function goTo(exercise) {
  const left = current;
  putInAddress(exercise);
  display(exercise);
  scrollTo(0, 0);
  if (left && !exercise) list.focus(left);
  else element("title").focus();
}

function followAddress() {
  display(catalogue.find(nameInAddress()) ?? onlyExercise);
}

function offerLanguages() {
  const choice = elementOf("language", HTMLSelectElement);
  for (const [code, sentences] of Object.entries(contents.words)) {
    const option = new Option(code.toUpperCase(), code, false, code === words.lang);
    option.ariaLabel = sentences["practice-language-name"];
    choice.add(option);
  }
  choice.addEventListener("change", () => {
    words.lang = choice.value;
    work.write(WHOLE_PAGE, "language", words.lang);
    words.fillIn();
    display(current);
  });
}

function offerOtherCopies() {
  onClick("take-over", () => {
    for (const key of work.inOtherCopies(catalogue)) work.takeOver(key);
    refresh();
  });
  onClick("leave-there", () => {
    work.write(WHOLE_PAGE, "declined", true);
    refresh();
  });
}

python.onChange = () => {
  loading.showState();
  runner.showState();
};
draft.onChange = () => runner.showState();
work.watch(refresh);
onClick("to-list", () => goTo(undefined));
onClick("previous", () => goTo(current && catalogue.beside(current, -1)));
onClick("next", () => goTo(current && catalogue.beside(current, 1)));
onClick("go-on", () => goTo(current && catalogue.beside(current, 1)));
onClick("retry", () => loading.start(catalogue));
addEventListener("popstate", followAddress);
addEventListener("beforeunload", (event) => {
  if (work.hasUnsavedCode) event.preventDefault();
});
offerLanguages();
offerOtherCopies();
words.fillIn();
element("page").hidden = false;
followAddress();
loading.start(catalogue);
