import type { ReactiveElement } from 'lit';
import type { GameDefinition } from '../core/controller.js';
import type { GameTypes } from '../core/rules.js';
import { turnController } from '../core/versus-controller.js';
import type { Mover } from '../runtime/events.js';
import type { Home } from '../runtime/home.js';
import type { Change, NewGameWish, Session } from '../runtime/session.js';
import { Sessions } from '../runtime/sessions.js';
import { whileConnected } from './connection.js';
import type { Action, Viewing } from './context.js';
import type { FeatureSet } from './feature-set.js';
import { Planner } from './planner.js';
import type { Services } from './services.js';
import type { GameSpec } from './spec.js';

/** An element's run, and all that can be done to it. It draws nothing. */
export class RunControl<T extends GameTypes> {
  readonly definition: GameDefinition<T>;
  readonly planner: Planner<T>;
  /** While there is one, the run takes no move. */
  viewing: Viewing<T> | undefined;
  isPaused = false;
  onChange: (change: Change<T>, session: Session<T>) => void = () => {};

  readonly #host: ReactiveElement;
  readonly #services: Services;
  readonly #features: FeatureSet<T>;
  readonly #sessions: Sessions<T>;
  readonly #waiting: (() => void)[] = [];
  #mustPlan = true;
  /** A new game that was asked for while it was not known which game is to be played. */
  #wish: NewGameWish | undefined;
  #ready!: Promise<void>;
  #becomeReady: (() => void) | undefined;

  constructor(
    host: ReactiveElement,
    spec: GameSpec<T>,
    services: Services,
    features: FeatureSet<T>,
  ) {
    const { events } = services;
    this.#host = host;
    this.#services = services;
    this.#features = features;
    const { rules } = spec;
    let create = spec.createController;
    this.definition = {
      rules,
      create: (...run) => create?.(...run) ?? turnController(rules, ...run),
    };
    if ('advance' in rules && !create) {
      const load = async (): Promise<void> => {
        create = (await import('../core/definition.js')).definitionOf(rules).create;
        this.replan();
      };
      let loading: unknown;
      features.add({
        plan: (plan) => (create ? plan : void (loading ??= services.fetcher.fetch(load))),
      });
    }
    this.planner = new Planner(host, spec, services, features, this.replan);
    const show = (session: Session<T>, change?: Change<T>): void => {
      if (change) this.viewing?.stop();
      if (change) this.onChange(change, session);
      host.requestUpdate();
      events.send();
    };
    this.#sessions = new Sessions(this.definition, { events, show }, () => this.#renewReady());
    this.#renewReady();
    whileConnected(host, (signal) => this.#sessions.connect(host.ownerDocument, signal));
    host.addController({ hostUpdate: () => this.#plan(), hostUpdated: () => this.#settleReady() });
  }

  get ready(): Promise<void> {
    this.#catchUp();
    return this.#ready;
  }

  /** The open save, whether or not it has loaded. */
  get session(): Session<T> | undefined {
    this.#catchUp();
    return this.#sessions.current;
  }

  /** Absent in a game with no daily, attempts or server, and while no save is open. */
  get home(): Home | undefined {
    return this.session?.run && this.#features.home;
  }

  async loadedSession(): Promise<Session<T>> {
    while (!this.session?.run) await this.ready;
    return this.session;
  }

  /** As soon as a save has loaded, though `ready` may still wait for what its drawing needs. */
  async openedSession(): Promise<void> {
    while (!this.session?.run) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  readonly replan = (): void => {
    this.#mustPlan = true;
    this.#host.requestUpdate();
  };

  play(move: T['move'], by: Mover): boolean {
    return this.#attempt({ kind: 'move', move, by }, (session) => session.play(move, by));
  }

  /** Starts the run's clock: now, or once it has loaded. */
  readonly start = (): void => {
    const begin = (session: Session<T>): boolean =>
      this.#features.latest((feature) => feature.takeStart?.() || undefined) ?? session.begin();
    if (this.session?.run) this.#attempt({ kind: 'start' }, begin);
    else void this.loadedSession().then(this.start);
  };

  readonly end = (): boolean => {
    const ended = this.session?.end() ?? false;
    if (ended) this.setPaused(false);
    return ended;
  };

  readonly undo = (): boolean => this.#attempt({ kind: 'undo' }, (session) => session.undo());

  readonly redo = (): boolean => this.#attempt({ kind: 'redo' }, (session) => session.redo());

  readonly newGame = (): void => this.#startAnew('always');

  readonly playOn = (): void => this.#startAnew('unless-under-way');

  #startAnew(wish: NewGameWish): void {
    this.#wish = undefined;
    const before = this.session;
    if (!before) {
      this.#wish = wish;
      return;
    }
    if (!this.#features.begin({ kind: 'new-game' })) return;
    this.setPaused(false);
    this.#plan();
    // A feature may have led on to another save, in which a game can be waiting.
    if (this.session === before) before.newGame(wish);
    else this.#startAnew('unless-under-way');
  }

  setPaused(isPaused: boolean, by?: Mover): void {
    if (!this.#features.begin({ kind: isPaused ? 'pause' : 'resume', by })) return;
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.#host.requestUpdate('paused', !isPaused);
    if (!this.#host.hasUpdated) return;
    const { events } = this.#services;
    events.add(isPaused ? 'game-pause' : 'game-resume', {});
    events.send();
  }

  #attempt(action: Action<T>, act: (session: Session<T>) => boolean): boolean {
    const { session } = this;
    if (this.isPaused || this.viewing || !session?.run) return false;
    return this.#features.begin(action) && act(session);
  }

  /** A script that sets `size` and then reads `ready` means the new save, not the old one. */
  #catchUp(): void {
    if (this.#host.hasUpdated) this.#plan();
  }

  #plan(): void {
    if (!this.#mustPlan) return;
    this.#mustPlan = false;
    this.#sessions.follow(this.planner.plan());
    const best = this.#features.home?.standing.best;
    if (best !== undefined) this.#sessions.current?.takeBest(best);
    if (this.#wish) this.#startAnew(this.#wish);
  }

  #renewReady(): void {
    if (!this.#becomeReady)
      this.#ready = new Promise((resolve) => (this.#becomeReady = () => resolve()));
  }

  #settleReady(): void {
    if (!this.#sessions.current?.run) return;
    for (const resolve of this.#waiting.splice(0)) resolve();
    // A language or a picture that the first drawing needs may still be on its way.
    if (this.#becomeReady) void this.#host.updateComplete.then(this.#becomeReady);
    this.#becomeReady = undefined;
  }
}
