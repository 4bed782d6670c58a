// The tools that shape the board itself: jigsaw regions, holes, and the light in the fog.
import {eachOnce, has, toggled, without} from './cells.js';
import {Watched} from './state.js';

/** The number of the region that is painted, 0 for none, or null for the one that the stroke starts in. */
export const regionInHand = new Watched(/** @type {?number} */ (null));

/**
 * No rule can have these names.
 * @type {Record<string, LayoutTool>}
 */
const byName = {
  ':regions': {
    title: 'Jigsaw regions',
    nicknames: ['irregular', 'boxes', 'squiggly'],
    help: 'Drag from a region into other cells, and they join it. Or pick a region here, and paint it.',
    icon: 'M3 3h18v18H3zM3 15h6V9h6V3M15 9v6h6M9 15v6',
    changeFor(trace, {cells, boxes}) {
      const box = regionInHand.value === null ? boxes.findIndex((one) => has(one, trace[0])) + 1 : regionInHand.value;
      const moving = without(eachOnce(trace), boxes[box - 1] || []).filter((cell) => has(cells, cell));
      return moving.length > 0 && (box > 0 || regionInHand.value === 0) ? {box, cells: moving} : undefined;
    },
  },
  ':holes': {
    title: 'Holes',
    nicknames: ['remove-cells', 'shape'],
    help: 'Click a cell to cut it out of the board, and again to bring it back.',
    icon: 'M3 3h18v18H3zM9 9h6v6H9zM9 9l6 6M15 9l-6 6',
    changeFor(trace, {cells, holes}) {
      const places = trace.filter((place) => has(cells, place) || has(holes, place));
      if (places.length === 0) return undefined;
      const now = toggled(holes, places);
      return {headers: {holes: now.length > 0 ? now : null}};
    },
  },
  ':fog': {
    title: 'Fog',
    nicknames: ['fog-of-war', 'light', 'lit'],
    help: 'Click the cells that are lit at the start. Fog covers the rest.',
    icon: 'M3 8h13M7 12h14M3 16h11M19 8h2M3 12h1M17 16h4',
    changeFor(trace, {cells, lit}) {
      const places = trace.filter((place) => has(cells, place));
      return places.length > 0 ? {headers: {fog: toggled(lit || [], places)}} : undefined;
    },
  },
};

export const layoutTools = new Map(Object.entries(byName));
