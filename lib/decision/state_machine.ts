/**
 * A running state machine, flat or nested (after David Harel's statecharts).
 *
 * The active states form a path, from an outermost state down to one with no substates, and each
 * level of the path is a `FlatMachine`. Events and timers become guards of those machines. On each
 * update the machine tries the any-state transitions, then those of each active state from the
 * outside in, fires the first that holds, and runs the `update` hooks of the states then active.
 *
 * ```text
 *   alive > fighting > attack      To go to search: exit attack, exit fighting, enter search.
 *   alive > search                 `alive` holds both ends, so none of its hooks runs.
 * ```
 */
import { requireKnownKeys } from "../math/options.ts";
import {
  refuse,
  requireInteger,
  requireNonNegative,
  requireOneOf,
  truthOf,
} from "../math/require.ts";
import type { MachineDefinition, MachineTransition } from "./define_machine.ts";
import { FlatMachine, type FlatState } from "./flat_machine.ts";
import { History } from "./history.ts";
import { JobQueue, visitAll } from "./job_queue.ts";
import { type MachineHandle, PREVIOUS } from "./machine_spec.ts";
import { isDue } from "./time.ts";

/** One line of a machine's log. */
export interface StateChange<S extends string = string> {
  /** Seconds since the machine started. */
  readonly time: number;
  /** The innermost state before the change. The first line of a log has no `from`. */
  readonly from?: S;
  /** The innermost state after the change. */
  readonly to: S;
  /** The index, in the definition's `transitions`, of the one that fired. */
  readonly transition?: number;
}

/** Beside events, a machine's queue holds these jobs. */
const START = Symbol("start"), REACT = Symbol("react"), ACT = Symbol("act"), STOP = Symbol("stop");

/** The flat form of each definition's states, which all its machines share. */
const flatForms = new WeakMap<object, unknown>();

/** One agent's place in a definition. It is small, so each of a crowd can have its own. */
export class StateMachine<C, S extends string = string, E extends string = string>
  implements MachineHandle<S, E> {
  /** The states and transitions, which other machines may share. */
  readonly definition: MachineDefinition<C, S, E>;
  /** What the hooks and guards are given. */
  readonly context: C;
  readonly #log: StateChange<S>[] = [];
  readonly #logLimit: number;
  readonly #history: History<S>;
  readonly #queue = new JobQueue<E | symbol>((job) => this.#do(job));
  /** For each depth of the path: its flat machine, and when its state was entered. */
  readonly #levels: FlatMachine<this>[] = [];
  readonly #enteredAt: number[] = [];
  #path: readonly S[] = [];
  #previous?: S;
  #time = 0;
  #step = 0;
  /** The event that is being handled, if any. */
  #event?: E;
  /** The depths of the active states that have transitions. The any-state ones are at -1. */
  #exitDepths: readonly number[] = [];
  /** Whether any active state has one. */
  #hasUpdateHook = false;
  #isStopped = false;

  /** Enters the initial state. The log keeps the latest `logLimit` changes, 200 by default. */
  constructor(
    definition: MachineDefinition<C, S, E>,
    context: C,
    options: { logLimit?: number } = {},
  ) {
    if (!(definition?.states instanceof Map)) {
      refuse("definition", "the result of defineMachine", definition);
    }
    requireKnownKeys("StateMachine", options, ["logLimit"]);
    const { logLimit = 200 } = options;
    if (logLimit !== Infinity) requireInteger("logLimit", logLimit, 0, Number.MAX_SAFE_INTEGER);
    this.definition = definition;
    this.context = context;
    this.#logLimit = logLimit;
    this.#history = new History(definition.states);
    try {
      this.#queue.add(START);
    } catch (error) {
      this.stop(); // Nobody will hold this machine, so nobody else could.
      throw error;
    }
  }

  /** The innermost active state. */
  get state(): S {
    return this.#path[this.#path.length - 1];
  }

  /** The active states, outermost first. */
  get path(): readonly S[] {
    return this.#path;
  }

  /** The innermost state before the last change to another, if there has been one. */
  get previous(): S | undefined {
    return this.#previous;
  }

  /** Seconds since the machine started. */
  get time(): number {
    return this.#time;
  }

  /** Seconds since the innermost active state was entered. */
  get timeInState(): number {
    return this.#time - this.#enteredAt[this.#path.length - 1];
  }

  /** The latest changes of state, oldest first. */
  get log(): readonly StateChange<S>[] {
    return this.#log;
  }

  /** Whether `state` is active, itself or through one of its substates. */
  isIn(state: S): boolean {
    const { states } = this.definition;
    if (!states.has(state)) requireOneOf("state", state, [...states.keys()]);
    return this.#path.includes(state);
  }

  /** Lets `step` seconds pass, fires at most one transition, and updates the active states. */
  update(step: number): void {
    requireNonNegative("step", step);
    if (this.#queue.isBusy) throw new Error("a hook may not update its own machine: send an event");
    this.#time += this.#step = step;
    this.#queue.add(REACT);
    if (this.#hasUpdateHook) this.#queue.add(ACT);
  }

  /** Raises an event. If no active state waits for it, it is dropped. Inside a hook it is queued. */
  send(event: E): void {
    if (this.definition.events.length === 0) refuse("event", "one that a transition has", event);
    requireOneOf("event", event, this.definition.events);
    this.#queue.add(event);
  }

  /** Exits the active states for good, as when the agent leaves the game. `state` keeps its name. */
  stop(): void {
    this.#queue.add(STOP);
  }

  #do(job: E | symbol): void {
    if (this.#isStopped) return;
    if (job === START) this.#moveTo(this.definition.initial);
    else if (job === ACT) { for (const level of this.#levels) level.act(this.#step); }
    else if (job === STOP) {
      this.#isStopped = true;
      this.#exitFrom(0);
    } else this.#react(typeof job === "string" ? job : undefined);
  }

  /** Fires the first transition that holds, looking from the outside in. */
  #react(event: E | undefined): void {
    this.#event = event;
    for (const depth of this.#exitDepths) {
      const transition = depth < 0
        ? this.definition.anyState.find((it) => this.#holds(it))
        : this.#levels[depth].choose() as MachineTransition<C, S, E> | undefined;
      const target = transition && this.#targetOf(transition);
      if (target === undefined) continue;
      // "From anywhere in here, flee while hurt" must not restart fleeing on every update.
      if (event === undefined && this.#path.indexOf(target) > depth) continue;
      return this.#moveTo(target, transition);
    }
  }

  /** A transition's event, timer and guard, as one guard. */
  #holds(transition: MachineTransition<C, S, E>): boolean {
    if (transition.on !== this.#event) return false;
    const { from = this.state, after, when } = transition;
    if (after !== undefined) {
      const due = typeof after === "number" ? after : after(this.context);
      if (!(due >= 0)) refuse(`the "after" of a transition from "${from}"`, "0 or more", due);
      if (!isDue(this.#time - this.#enteredAt[this.#path.indexOf(from)], due)) return false;
    }
    return this.#targetOf(transition) !== undefined &&
      (!when || truthOf("when", when(this.context, this)));
  }

  #targetOf({ from = this.state, to }: MachineTransition<C, S, E>): S | undefined {
    return to === PREVIOUS ? this.#history.cameFrom.get(from) : to;
  }

  /** Goes to `target`. Once begun, a change is completed, whichever of its hooks throw. */
  #moveTo(target: S, transition?: MachineTransition<C, S, E>): void {
    const path = this.#history.pathInto(target);
    let kept = 0;
    while (path[kept] !== target && path[kept] === this.#path[kept]) kept++;
    visitAll([
      () => this.#exitFrom(kept),
      () => transition?.action?.(this.context, this),
      () => this.#record(path, kept, transition),
      () => this.#enterFrom(kept),
    ], (part) => part());
  }

  /** Exits the states from `depth` down, inside out. */
  #exitFrom(depth: number): void {
    visitAll(this.#levels.slice(depth).reverse(), (level) => level.changeTo(undefined));
  }

  /** Enters the states of the path from `depth` down, outside in. */
  #enterFrom(depth: number): void {
    visitAll([...this.#path.keys()].slice(depth), (i) => {
      (this.#levels[i] ??= new FlatMachine(this.#flatStates(), this)).changeTo(this.#path[i]);
    });
  }

  /** Takes the new path, of which the first `kept` states were active already. */
  #record(path: readonly S[], kept: number, transition?: MachineTransition<C, S, E>): void {
    const [from, to] = [this.state, path[path.length - 1]];
    this.#history.note(this.#path, path, transition?.to === PREVIOUS);
    this.#path = path;
    const { states, anyState } = this.definition;
    this.#exitDepths = [-1, ...path.keys()]
      .filter((i) => (i < 0 ? anyState : states.get(path[i])!.transitions).length > 0);
    this.#hasUpdateHook = path.some((name) => states.get(name)?.update);
    for (let i = kept; i < path.length; i++) this.#enteredAt[i] = this.#time;
    if (to !== from) this.#previous = from;
    this.#log.push({ time: this.#time, from, to, transition: transition?.index });
    if (this.#log.length > this.#logLimit) this.#log.shift();
  }

  /** The states as a flat machine takes them. Its context is the whole machine. */
  #flatStates(): Record<string, FlatState<this, string>> {
    const { states } = this.definition;
    if (!flatForms.has(states)) {
      flatForms.set(
        states,
        Object.fromEntries([...states].map(([name, state]) => [
          name,
          {
            enter: (it) => state.enter?.(it.context, it),
            update: (it, step) => state.update?.(it.context, step, it),
            exit: (it) => state.exit?.(it.context, it),
            transitions: state.transitions.map((arrow) => ({
              ...arrow,
              when: (it) => it.#holds(arrow),
            })),
          } satisfies FlatState<this, string>,
        ])),
      );
    }
    return flatForms.get(states) as Record<string, FlatState<this, string>>;
  }
}
