/** The whole evening: which of the club's activities has the table, and the ways from one to another. */
import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { isUnderWay, type Match, type MatchSetup, startMatch } from '../core/match/match.ts';
import type { Shot } from '../core/physics/shot.ts';
import type { Sim } from '../core/physics/sim.ts';
import type { TableId } from '../core/physics/tables.ts';
import { type Drill, LESSONS, type Lesson } from '../core/tutorial/lessons.ts';
import type { KioskGame, Launch } from './launch.ts';
import { type ChooseShot, createMatchSession, type MatchSession } from './match-session.ts';
import { createPanels, type Panels } from './panels.ts';
import type { ShotListener } from './playback.ts';
import { openProgress, type ProgressBook } from './progress.ts';
import { createReplaySession, type ReplaySession } from './replay-session.ts';
import { openSavedMatches, type SavedMatches, type SaveTrouble } from './saved-matches.ts';
import { settings } from './settings.ts';
import { createTableSession, type TableSession } from './table-session.ts';
import { createTutorialSession, type TutorialSession } from './tutorial-session.ts';

export type Mode = 'menu' | 'match' | 'tutorial' | 'spectator';
export type Interruption = 'rerack' | 'concede' | 'switchPlay';
export type Trouble = SaveTrouble | 'progressUnreadable' | 'computerFailed' | 'continuedElsewhere';

export interface Club {
  launch: Launch;
  mode: ReadonlySignal<Mode>;
  /** A person is at the table, rather than in the menu or watching an exhibition. */
  isPlaying: ReadonlySignal<boolean>;
  panels: Panels;
  table: TableSession;
  matches: MatchSession;
  tutorial: TutorialSession;
  replay: ReplaySession;
  book: ProgressBook;
  saved: SavedMatches;
  toMenu(): void;
  start(setup: MatchSetup): void;
  resume(match: Match): void;
  /** Practice, with the balls and the cue set as they were for a shot. */
  tryShot(shot: Shot): void;
  learn(lesson: Lesson, drill: Drill | null): void;
  /** Without a game, the two take turns. */
  spectate(game?: KioskGame): void;
  /** Re-racks, concedes, or switches between a match and practice. In the middle of a match it asks first. */
  request(change: Interruption): void;
  interrupt(change: Interruption): void;
  update(seconds: number): void;
}

export interface ClubOptions {
  launch: Launch;
  sim: ReadonlySignal<Sim | null>;
  listener: ShotListener;
  chooseShot: ChooseShot;
  newSeed(): number;
  report(trouble: Trouble): void;
}

const FRIENDS = { A: 'person', B: 'person' } as const;
/** Two champions would each clear the table at one visit; an exhibition needs some misses. */
const EXHIBITION = { A: 'medium', B: 'hard' } as const;
const APPLAUSE_SECONDS = 7;

export function tableFor(game: KioskGame): TableId {
  return game === 'snooker' && settings.largeBalls.peek() ? 'snooker-large' : game;
}

export function setupFor(table: TableId, seats: MatchSetup['seats'] = FRIENDS): MatchSetup {
  return { table, seats, practice: false, railRule: settings.railRule.peek() };
}

export function practiceOn(table: TableId): MatchSetup {
  return { ...setupFor(table), practice: true };
}

export function createClub({ launch, sim, listener, chooseShot, newSeed, report }: ClubOptions): Club {
  const mode = signal<Mode>('menu');
  const panels = createPanels();
  const saved = openSavedMatches({ report, onSavedElsewhere: giveWay });
  const book = openProgress(() => report('progressUnreadable'));
  const table = createTableSession({ frame: startMatch(practiceOn('eight-ball'), 0).frame, sim, listener });
  const replay = createReplaySession(sim, listener);
  const matches = createMatchSession({
    table,
    chooseShot,
    save: saved.save,
    award: book.award,
    onFailure: () => report('computerFailed'),
  });
  const tutorial = createTutorialSession({ table, onPassed: passDrill, onFinished: () => panels.open('lessons') });
  const isPlaying = computed(() => mode.value === 'match' || mode.value === 'tutorial');
  let exhibitedGame: KioskGame | undefined;

  function passDrill({ id }: Drill): void {
    book.passDrill(id);
    const { drills } = book.progress.peek();
    if (LESSONS.every((lesson) => lesson.drills.every((drill) => drills.includes(drill.id)))) book.award(['graduate']);
  }

  function enter(next: Mode, begin: () => void): void {
    batch(() => {
      panels.closeAll();
      replay.close();
      matches.stop();
      tutorial.stop();
      table.isHurried.value = false;
      mode.value = next;
      begin();
    });
  }

  function toMenu(): void {
    enter('menu', () => table.present(table.frame.peek()));
  }

  /** A frame that another tab has taken up is out of date here, and one more shot would overwrite what was played. */
  function giveWay({ seed }: Match): void {
    if (mode.peek() !== 'match' || matches.match.peek()?.seed !== seed) return;
    toMenu();
    report('continuedElsewhere');
  }

  function resume(match: Match): void {
    enter('match', () => matches.play(match));
  }

  /** Practice keeps the table. Leaving it goes back to an unfinished match, if there is one. */
  function switchPlay(): void {
    const { game, table: id } = table.frame.peek();
    const kept = saved.latest('match');
    if (game !== 'practice') resume(startMatch(practiceOn(id), newSeed()));
    else if (kept && isUnderWay(kept)) resume(kept);
    else resume(startMatch(setupFor(id, kept?.setup.seats), newSeed()));
  }

  function interrupt(change: Interruption): void {
    panels.closeAll();
    if (change === 'rerack') matches.rackAgain();
    else if (change === 'concede') matches.concede();
    else switchPlay();
  }

  function exhibit(game: KioskGame): void {
    matches.play(startMatch(setupFor(tableFor(game), EXHIBITION), newSeed()));
  }

  function exhibitNext(): void {
    if (exhibitedGame) matches.rackAgain();
    else exhibit(table.frame.peek().game === 'snooker' ? 'eight-ball' : 'snooker');
  }

  effect(() => {
    if (mode.value === 'spectator' && matches.match.value?.frame.winner) table.wait(APPLAUSE_SECONDS, exhibitNext);
  });

  return {
    launch,
    mode,
    isPlaying,
    panels,
    table,
    matches,
    tutorial,
    replay,
    book,
    saved,
    resume,
    toMenu,
    start: (setup) => resume(startMatch(setup, newSeed())),
    tryShot({ table: id, balls, strike }) {
      const match = startMatch(practiceOn(id), newSeed());
      resume({ ...match, frame: { ...match.frame, balls, isBreak: false } });
      table.cue.adjust(strike);
    },
    learn: (lesson, drill) => enter('tutorial', () => tutorial.open(lesson, drill)),
    spectate(game) {
      exhibitedGame = game;
      enter('spectator', () => exhibit(game ?? 'eight-ball'));
    },
    interrupt,
    request(change) {
      const match = matches.match.peek();
      const isMidMatch = match && !match.setup.practice && (isUnderWay(match) || table.phase.peek() === 'rolling');
      if (isMidMatch) panels.open(`confirm.${change}`);
      else interrupt(change);
    },
    update(seconds) {
      book.update(seconds);
      if (isPlaying.value && panels.top.value) return;
      if (replay.current.value) replay.update(seconds);
      else table.update(seconds);
    },
  };
}
