const TOKEN_KEY = 'arcade-admin-token';

/** The token lasts as long as the tab. */
export const token = {
  get: (): string | null => sessionStorage.getItem(TOKEN_KEY),
  set: (value: string): void => sessionStorage.setItem(TOKEN_KEY, value),
  forget: (): void => sessionStorage.removeItem(TOKEN_KEY),
};

/** Calls a route under /v1/admin. Rejects with the server's own words if it refuses. */
export async function call(path: string, method = 'GET', body?: object): Promise<Response> {
  const response = await fetch(`v1/admin/${path}`, {
    method,
    headers: { authorization: `Bearer ${token.get()}`, 'content-type': 'application/json' },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(Error('The server cannot be reached.')));
  if (response.ok) return response;
  if (response.status === 401) token.forget();
  const refusal = (await response.json().catch(() => ({}))) as { message?: string };
  throw Error(refusal.message ?? `The server answered ${response.status}.`);
}

export async function read<Answer>(path: string): Promise<Answer> {
  return (await (await call(path)).json()) as Answer;
}

export async function download(path: string, fileName: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await (await call(path)).blob());
  link.download = fileName;
  link.click();
  // A browser may read the address only once the person has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
