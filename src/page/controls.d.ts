// What the page's own parts pass to each other.

type Panel = 'puzzle'|'checks'|'path'|'play';

interface Point {
  x: number;
  y: number;
}

// A click, a drag, or a selection by the keys.
interface Stroke {
  trace: Cell[];       // the places that it passed, as often as it did
  point?: Point;       // where the pointer went down, in cells from the board's top left corner
  reshapes?: boolean;  // Shift was held
}

// What a stroke comes to. The numbers are indexes of clues.
interface Plan {
  groups?: Cell[][];
  direction?: string;
  replace?: number;
  like?: number;  // the new clue has its numbers
  erase?: number;
  choose?: number;
  waits?: boolean;    // for another group
  selects?: boolean;  // it is no stroke of this tool
  problem?: string;
}

interface LayoutTool {
  title: string;
  nicknames: string[];
  help: string;
  icon: string;  // an SVG path in a square of 24
  changeFor(trace: Cell[], outline: Outline): Change|undefined;
}

// File System Access, which only some browsers have.
interface Window {
  showOpenFilePicker?(options: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

interface FileSystemFileHandle {
  createWritable(): Promise<{write(text: string): Promise<void>; close(): Promise<void>}>;
}
