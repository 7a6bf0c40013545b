import { framedPage, partOfFirstPage } from './frame.js';

/** The page at /recipes/, with the first page's cards. */
export function recipesPage() {
  const cards = partOfFirstPage('.recipes', '../');
  for (const heading of cards.querySelectorAll('h3')) heading.tagName = 'h2';
  return framedPage({
    section: 'recipes',
    title: 'Recipes',
    head: `<link rel="stylesheet" href="../styles/recipes.css" />
    <script type="module" src="../source-viewer.js"></script>`,
    body: `<main class="column plain-page">
      <h1 class="page-title">Recipes</h1>
      <p class="lead">
        Small, whole pages. Play one, read its source, and take what you need. The manual says
        <a href="../manual/recipes.html">how to copy one</a>.
      </p>
      ${cards}
    </main>
    ${partOfFirstPage('#source', '../')}`,
  });
}
