import { solveProblem } from '../../solver/answer/solveProblem';
import { pack } from './parcel';

addEventListener('message', ({ data }: MessageEvent<string>) => postMessage(pack(solveProblem(data))));
