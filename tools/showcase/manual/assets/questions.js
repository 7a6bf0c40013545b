// Pagefind wants every word of a search on one page, so the words that only make a question are left out.

const FILLERS = new Set(
  `a an the i me my we us our you your it its this that there how what where when why which who
  do does did can could should would will is are am be to of in on for with from into at and or
  get have has want need please`.split(/\s+/),
);

function keywordsOf(question) {
  const words = question.replace(/[?!,]/g, ' ').trim().split(/\s+/);
  const isFiller = (word) => FILLERS.has(word.toLowerCase().replace(/['’]\w+$/, ''));
  // A phrase in quotes is searched for as it stands.
  return (!question.includes('"') && words.filter((word) => !isFiller(word)).join(' ')) || question;
}

await customElements.whenDefined('pagefind-modal');
// Its public `triggerSearch` would also write the keywords into the field.
const search = window.PagefindComponents.getInstanceManager().getInstance();
const searchFor = search.__search__.bind(search);
search.__search__ = (term, filters) => searchFor(term && keywordsOf(term), filters);
