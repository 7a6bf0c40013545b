/** A stand-in for a server's answers, by path. The server's own tests play for a real one. */
export function serverAnswers() {
  const now = new Date().toISOString();
  const times = { now, day: now.slice(0, 10), nextDayAt: new Date(Date.now() + 3_600_000) };
  const board = { game: '2048', options: {}, state: 'open', daily: true, attempts: 3, ...times };
  const entry = (rank) => ({ id: `${rank}`, rank, name: null, score: 9000 - rank, time: now });
  return {
    '/v1/players': { token: 'a' },
    '/v1/boards/a': {
      ...board,
      timeZone: 'UTC',
      periods: ['day', 'week', 'all'],
      rewardTiers: [{ score: 5, label: '' }],
      player: { name: null, best: 0 },
      rewards: [{ label: '', code: 'TEN-OFF-1234' }],
    },
    '/v1/boards/a/runs': {
      runId: 'a',
      options: { seed: 'a' },
      startedAt: now,
      endsAt: null,
      expiresAt: times.nextDayAt,
      version: 0,
      attemptsLeft: 2,
      ...times,
    },
    '/v1/boards/a/scores': { entries: [entry(1)], own: entry(1204), around: [entry(1203)] },
    '/v1/boards/a/stats': {
      played: 1,
      won: 0,
      best: 20,
      days: [{ day: times.day, played: 1, won: 0, best: 20, ranked: true }],
    },
    '/v1/runs/a/moves': { version: 1 },
    '/v1/runs/a': { score: 20, rank: 1204, total: 34_000, reward: 'TEN-OFF-1234' },
  };
}
