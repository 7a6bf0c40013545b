import { css } from 'lit';

export const matchStyles = css`
  /* A score is one side's, and a best score is nobody's. */
  .card:has(.start) .chips,
  .toolbar:has([part~='matches']) .chips > :not([part~='turn']) {
    display: none;
  }
  /* The field says as much itself. */
  .own-name {
    --name-label: none;
  }
  .chip[part~='own-turn'] {
    background: var(--accent);
    color: var(--on-accent, light-dark(#fff, #08222a));
  }
  .chip[part~='own-turn'] span {
    color: inherit;
  }
  [part='opponent']::before {
    content: '';
    display: inline-block;
    box-sizing: border-box;
    width: 8px;
    height: 8px;
    margin-inline-end: 5px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  [part='opponent'].here::before {
    border: 4px solid light-dark(#1a7f45, #5fd38d);
  }
  .matches {
    display: grid;
    gap: 4px;
    max-height: 140px;
    overflow: auto;
  }
  .matches button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    min-width: 0;
    padding: 0 12px;
    outline-offset: -3px;
  }
  .matches bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .matches small {
    flex: none;
    color: var(--quiet);
    font-size: 12px;
  }
  .matches .own-move {
    background: color-mix(in srgb, var(--accent) 16%, transparent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .matches .own-move small {
    color: var(--ink);
  }
`;
