// What the host sends. docs/formats.md tells the whole protocol.

type Point = [x: number, y: number];
type Box = [x: number, y: number, width: number, height: number];

/** A path or some text, as the window would draw it. */
interface Mark {
  color: string;
  path?: string;
  pen?: number;
  edge?: string;
  text?: string;
  box?: Box;
  size?: number;
  bold?: boolean;
  centred?: boolean;
}

interface Cell { box: Box; corners: Point[]; tip: string }
interface Piece { id: string; picture: string; box: Box }
interface Labelled { label: string; text: string }

interface Movement {
  piece: string;
  delay: number;
  duration: number;
  turns: number;
  curve: number[];
  from?: Point;
  to?: Point;
  picture?: string;
  extent?: number;
}

interface Surface { frame: Box; back: Mark[]; front: Mark[]; cells: Cell[]; printed: string }
interface Marks { beneath: Mark[]; above: Mark[]; lifted: string[]; barred: string[]; ghosts: Piece[]; selected: number[] }

interface Position {
  turn: number;
  pieces: Piece[];
  movements: Movement[];
  news: string;
  status: string;
  result: string;
  spoken: string;
  fields: Labelled[];
  notes: Labelled[];
  charts: { label: string; marks: Mark[] }[];
  keys: string[];
  moves: string[];
  sounds: string[];
  call: { text: string; big: boolean };
  won: boolean;
}

interface You {
  token: string;
  name: string;
  seat: number | null;
  to_move: boolean;
  may_sit: boolean;
  may_undo: boolean;
  may_resign: boolean;
  may_play_again: boolean;
  may_hint: boolean;
  question: string;
  is_asking: boolean;
}

interface Controls {
  buttons: { label: string; suggested: boolean; usable: boolean }[];
  choices: { label: string; picture: string; chosen: boolean }[];
  cells: number[];
}

interface PlayerCard { name: string; about: string; picture: string; score: string; to_move: boolean }
/** Signed 16-bit samples, low byte first, in base 64. */
interface SoundData { name: string; rate: number; pcm: string }
interface ChatLine { name: string; text: string }

/** A message holds the parts that have changed. */
interface Parts {
  game?: { name: string; rules: string };
  you?: You;
  surface?: Surface;
  names?: string[];
  position?: Position;
  marks?: Marks;
  controls?: Controls;
  players?: PlayerCard[];
  table?: { watchers: string[]; tally: { name: string; wins: number }[] };
  chat?: ChatLine[];
  notice?: { text: string; number: number };
  hint?: string;
  sound?: SoundData;
  picture?: { id: string; png: string };
  refusal?: { reason: string; final: boolean };
}

type Send = (message: Record<string, unknown>) => void;
