/** A host's source that has not answered by now counts as having failed. */
const ANSWER_MS = 10_000;

export function withDeadline<Answer>(asking: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(Error('The source does not answer.')), ANSWER_MS);
    asking.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
