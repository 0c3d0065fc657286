// viewer.js is a classic script, since the command line's page holds it inline.
interface Viewer {
  show(frame: number): void;
  press(event: KeyboardEvent): void;
}

declare function viewer(solve: Element, onMove: (frame: number) => void): Viewer;
