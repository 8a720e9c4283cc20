import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { exact } from '../../math/fraction';
import { inserted, withItem, without } from '../../math/list';
import { add, polar, snapPoint, toFloats, type Vector } from '../../math/vector';
import { useGrab, useMembership, useStage, useViewport } from '../../stage/view/context';
import { PointHandle } from '../../stage/handles/PointHandle';
import { inset, isWithin } from '../../stage/view/viewport';
import type { Props } from './edgeMarks';
import { openDirection } from './openSide';
import { middleAfter, VERTEX_COUNT } from './solve';
import { VertexButton } from './VertexButton';

export const ROCK_GRIP = 'rock';

const ADD_KEYS = new Set(['+', '=', 'Insert']);
const REMOVE_KEYS = new Set(['-', 'Delete', 'Backspace']);

/** The buttons stand this far off the vertex and this far to either side, so that no two targets meet. */
const BUTTON = { px: 44, radians: 0.75 };

export const vertexHandle = (index: number): string => `vertex-${index + 1}`;

/** Lets a drag on the rock's body carry all of it, led by the chosen vertex. */
function useBodyGrip({ solution: { scene, chosen }, edit }: Props): void {
  const { snap, grips } = useStage();
  const view = useViewport();
  const lead = toFloats(chosen.edge.from);
  useMembership(
    grips,
    snap && {
      name: ROCK_GRIP,
      pixel: view.toPixel(lead),
      reach: inset(view.clear, 14),
      dragTo: (pixel) => {
        const { x, y } = view.toWorld(pixel);
        const shift = snapPoint({ x: x - lead.x, y: y - lead.y }, snap);
        edit({ vertices: scene.vertices.map((vertex) => add(vertex, shift)) });
      },
    },
  );
}

/** A handle on every vertex, and the means to add one after the chosen vertex or to remove it. */
export function VertexHandles(props: Props): ReactElement {
  const { solution, edit } = props;
  const { vertices } = solution.scene;
  const { index: chosen, edge } = solution.chosen;
  const { snap, dragging } = useStage();
  const view = useViewport();
  useBodyGrip(props);

  // The focus follows the choice, but only once the new handle is there to take it.
  const group = useRef<SVGGElement>(null);
  const owesFocus = useRef(false);
  useLayoutEffect(() => {
    if (!owesFocus.current) return;
    owesFocus.current = false;
    group.current
      ?.querySelector<SVGElement>(`[data-handle="${vertexHandle(chosen)}"]`)
      ?.focus({ preventScroll: true });
  });

  function replace(next: readonly Vector[], index: number): void {
    owesFocus.current = true;
    edit({ vertices: next, vertex: exact(index + 1) });
  }
  const [canAdd, canRemove] = [vertices.length < VERTEX_COUNT.max, vertices.length > VERTEX_COUNT.min];
  const addOne = (index: number): void =>
    replace(inserted(vertices, index + 1, middleAfter(vertices, index)), index + 1);
  const removeOne = (index: number): void => replace(without(vertices, index), Math.max(0, index - 1));

  function editByKey(event: KeyboardEvent, index: number): void {
    const [adds, removes] = [ADD_KEYS.has(event.key), REMOVE_KEYS.has(event.key)];
    if (!(adds || removes) || event.ctrlKey || event.metaKey || event.altKey || dragging) return;
    event.preventDefault();
    if (adds && canAdd) addOne(index);
    if (removes && canRemove) removeOne(index);
  }

  const beside = (side: number): ReturnType<typeof polar> =>
    polar(edge.from, BUTTON.px / view.scale, openDirection(vertices, chosen) + side * BUTTON.radians);
  const isEditable = useGrab(vertexHandle(chosen)) !== undefined;
  const showsButtons =
    isEditable && snap !== undefined && !dragging && isWithin(view.toPixel(edge.from), view.clear);
  const number = chosen + 1;

  return (
    <g ref={group}>
      {showsButtons && canAdd && (
        <VertexButton
          at={beside(1)}
          sign="plus"
          label={{ en: `Add a vertex after vertex ${number}`, zh: `在顶点 ${number} 之后添加顶点` }}
          onPress={() => addOne(chosen)}
        />
      )}
      {showsButtons && canRemove && (
        <VertexButton
          at={beside(-1)}
          sign="minus"
          label={{ en: `Take out vertex ${number}`, zh: `去掉顶点 ${number}` }}
          onPress={() => removeOne(chosen)}
        />
      )}
      {vertices.map((vertex, index) => (
        <g key={index} role="presentation" onKeyDown={(event) => editByKey(event, index)}>
          <PointHandle
            name={vertexHandle(index)}
            label={{
              en: `Vertex ${index + 1}. Plus adds one after it; minus removes it`,
              zh: `顶点 ${index + 1}。按加号在它之后添加顶点，按减号删除它`,
            }}
            term="shape"
            small={index !== chosen || !isEditable}
            at={vertex}
            onSelect={() => edit({ vertex: exact(index + 1) })}
            onMove={(to) => edit({ vertices: withItem(vertices, index, to), vertex: exact(index + 1) })}
          />
        </g>
      ))}
    </g>
  );
}
