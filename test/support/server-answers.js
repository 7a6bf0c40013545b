/** A stand-in for a server's answers, by path. The server's own tests play for a real one. */
export function serverAnswers() {
  const now = new Date().toISOString();
  const times = { now, day: now.slice(0, 10), nextDayAt: new Date(Date.now() + 3_600_000) };
  const board = {
    game: '2048',
    options: {},
    state: 'open',
    daily: true,
    attempts: 3,
    timeZone: 'UTC',
    periods: ['day', 'week', 'all'],
    player: { name: null, best: 0 },
    ...times,
  };
  const entry = (rank) => ({ id: `${rank}`, rank, name: null, score: 9000 - rank, time: now });
  const run = {
    options: { seed: 'a' },
    startedAt: now,
    endsAt: null,
    expiresAt: times.nextDayAt,
    version: 0,
    ...times,
  };
  const rewards = [
    { label: 'A free coffee', code: 'COFFEE-5678' },
    { label: 'Ten per cent off', code: 'TEN-OFF-1234' },
  ];
  const duel = {
    ...board,
    game: 'reversi',
    options: { opponent: 'human' },
    daily: false,
    attempts: 'unlimited',
    seats: 2,
  };
  const seated = { seat: 0, turn: 0, isFull: true, deadline: new Date(Date.now() + 200_000_000) };
  /** A board with one match, and that match. Its stream of events has only a comment. */
  const match = (runId, facts) => ({
    [`/v1/boards/${runId}`]: {
      ...duel,
      matches: [{ runId, ...seated, opponent: 'Player two', ...facts }],
    },
    [`/v1/runs/${runId}`]: {
      ...run,
      ...seated,
      runId,
      options: { opponent: 'human', seed: 'a' },
      moves: ['f5', 'd6'],
      names: [null, 'Player two'],
      present: [true, true],
      ...facts,
    },
    [`/v1/runs/${runId}/events`]: ':',
  });
  const form = {
    needsEntry: true,
    entryVersion: '1',
    entry: [
      { name: 'email', label: 'Your email address', type: 'email', required: true },
      { name: 'terms', label: 'I accept the terms of the draw', type: 'checkbox', required: true },
    ],
  };
  return {
    '/v1/players': { token: 'a' },
    '/v1/boards/a': {
      ...board,
      rewardTiers: [{ score: 5, label: '' }],
      rewards: [{ label: '', code: 'TEN-OFF-1234' }],
    },
    '/v1/boards/a/runs': { ...run, runId: 'a', attemptsLeft: 2 },
    '/v1/boards/barred': { ...board, state: 'upcoming', opens: times.nextDayAt },
    '/v1/boards/form': { ...board, ...form },
    '/v1/boards/campaign': { ...board, ...form, rewards },
    '/v1/boards/campaign/runs': { ...run, runId: 'tiers', attemptsLeft: 2 },
    '/v1/boards/campaign/stats': { played: 0, won: 0, best: 0, days: [] },
    '/v1/boards/campaign/scores': { entries: [entry(1)] },
    '/v1/boards/tiers': {
      ...board,
      rewardTiers: rewards.map(({ label }, tier) => ({ score: 5 + tier, label })),
      rewards,
    },
    '/v1/boards/tiers/runs': { ...run, runId: 'tiers', attemptsLeft: 2 },
    '/v1/boards/tiers/stats': { played: 0, won: 0, best: 0, days: [] },
    '/v1/runs/tiers/moves': { version: 1 },
    '/v1/runs/tiers': { score: 20, rank: 1204, total: 34_000, rewards, reward: rewards[1].code },
    '/v1/boards/invited': duel,
    '/v1/invites/m1': { board: 'invited', from: 'Player two', isFull: false },
    ...match('lobby'),
    ...match('waiting', {
      isFull: false,
      invite: 'm2',
      moves: [],
      names: [null, null],
      deadline: null,
    }),
    ...match('playing'),
    ...match('resigned', { turn: null, deadline: null, winner: 0, endedBy: 'resign' }),
    '/v1/leagues': {
      leagues: [{ id: 'a', name: 'The night desk', size: 2, isFounder: true, invite: 'l1' }],
    },
    '/v1/leagues/a/members': {
      members: [
        { id: '1', name: null, isFounder: true, isOwn: true },
        { id: '2', name: 'Player two', isFounder: false, isOwn: false },
      ],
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

/** Runs in the page. Like a server, the stand-in then never deals two runs under one id. */
export function dealNewIds() {
  const ask = window.fetch;
  window.fetch = async (address, request) => {
    const answer = await ask(String(address).replace(/~\d+/, ''), request);
    if (!String(address).endsWith('/runs')) return answer;
    const run = await answer.json();
    window.runsDealt = (window.runsDealt ?? 0) + 1;
    return Response.json({ ...run, runId: `${run.runId}~${window.runsDealt}` });
  };
}
