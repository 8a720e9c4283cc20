import { useId, useRef, useState, type ReactElement } from 'react';
import { useSay } from '../reader/language';
import { createControls } from './controls';
import { HERO } from './game/rules';
import { useArena } from './store';
import { usePlay } from './usePlay';
import { Board } from './view/Board';
import { Curtain } from './view/Curtain';
import { Guide } from './view/Guide';
import { Inspector } from './view/Inspector';
import { Pad } from './view/Pad';
import { Scoreboard, Status } from './view/Scoreboard';
import { Tools } from './view/Tools';
import './view/arena.css';

export default function Arena(): ReactElement {
  const say = useSay();
  const phase = useArena((state) => state.phase);
  const isReeling = useArena(({ game }) => game.tick - game.hurtAt < HERO.reeling);
  const board = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [controls] = useState(createControls);
  usePlay(controls, board);

  const focusBoard = (): void => board.current?.focus({ preventScroll: true });

  /** After a button is used in play, the keys go back to the game. */
  const refocus = (): void => {
    if (useArena.getState().phase === 'playing') focusBoard();
  };

  return (
    <div className="arena" data-phase={phase}>
      <h1 tabIndex={-1}>{say({ en: 'Can you reach the treasure?', zh: '你能拿到宝箱吗？' })}</h1>
      <Scoreboard />
      <div
        ref={board}
        className="arena-board"
        data-reeling={isReeling}
        // Screen readers pass the arrow keys on only to an application.
        role={phase === 'playing' ? 'application' : 'group'}
        aria-label={say({ en: 'The game', zh: '游戏' })}
        aria-describedby={keysId}
        tabIndex={-1}
      >
        <Board />
        <Status />
        <Curtain />
      </div>
      <Tools onUsed={refocus} />
      {phase === 'paused' ? <Inspector onUndone={focusBoard} /> : <Pad controls={controls} />}
      <Guide keysId={keysId} />
    </div>
  );
}
