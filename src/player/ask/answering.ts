import { isRight, markResponse, placedFrom } from '../../practice/response';
import { AnswerInput } from './AnswerInput';
import { Feedback } from './Feedback';

/** What takes an answer in, marks it and responds. It is most of an ask's code, so a path draws its figure first. */
export const ANSWERING = { AnswerInput, Feedback, markResponse, isRight, placedFrom };

export type Answering = typeof ANSWERING;
