import type { Word } from '../../statement/vocabulary';

// The words that students put around their math. A line with any other word in it is never marked wrong.

/** A quantity that a word names. Where a phrase holds several, as “slope of the radius” does, the earlier one counts. */
export const QUANTITIES = [
  'slope',
  'intercept',
  'discriminant',
  'area',
  'circumference',
  'angle',
  'distance',
  'chord',
  'length',
  'diameter',
  'radius',
  'min',
  'max',
  'answer',
] as const;

export type Sense =
  | (typeof QUANTITIES)[number]
  | 'center'
  | 'midpoint'
  | 'tangent'
  | 'squared'
  | 'half'
  | 'construction'
  | 'supposing'
  | 'rejected'
  | 'not'
  | 'is'
  | 'filler'
  | 'unknown';

/** What parts one statement from the next. */
export type Joint = 'then' | 'or' | 'and';

const FILLER = [
  'the an of to from at in into for with it its this that these there we i get gets got give gives giving',
  'have has hence as be also both each all only now first next finally again again check required given using use',
  'substitute substituting substitution sub subbing put putting plug plugging solve solving expand expanding',
  'simplify simplifying rearrange rearranging factor factoring factorise factorize factorising complete completing',
  'collect collecting divide dividing multiply multiplying subtract subtracting add adding squaring sides',
  'equation equations eqn eq form standard general formula line lines circle circles point points curve',
  'tangency locus coordinates coordinate value values solution solutions root roots range',
  'intersection intersections through between lies lie passes need needs must condition critical',
  'units unit about approximately approx exactly pythagoras theorem vector image reflected new two real',
].join(' ');

/** Longer phrases come before those that they hold. */
const ENTRIES: readonly (readonly [en: string, zh: string, meaning: Sense | Joint | readonly Word[]])[] = [
  [String.raw`(is )?not (a )?circle|no circle`, '不是圆|不表示圆', ['not a circle']],
  ['(is|represents) a circle(?!.*[\\d=])', '(是|表示)(一个)?圆(?![心的A-Z])', ['circle']],
  ['touch(es|ing)? (outside|externally)|externally tangent|tangent externally', '外切', ['touches outside']],
  ['touch(es|ing)? (inside|internally)|internally tangent|tangent internally', '内切', ['touches inside']],
  ['contained', '内含', ['contained']],
  ['apart|separate', '外离', ['apart']],
  [
    'miss(es)?|do(es)?( not|n.t) (meet|intersect|cut)|no (points? of )?intersections?|no common points?',
    '相离|不相交|(没有|无)(交|公共)点',
    ['misses', 'apart'],
  ],
  ['no (real )?(roots?|solutions?)', '(没有|无)实?数?[根解]', ['misses']],
  ['touch(es)?|is (a )?tangent', '相切', ['touches', 'touches outside', 'touches inside']],
  ['cuts?|intersects?|secant', '相交', ['cuts']],
  ['inside|within', '圆?内部?(?![切含])', ['inside']],
  ['outside', '圆?外部?(?![切离接])', ['outside']],
  ['on', '圆上|上', ['on']],
  ['vertical|undefined', '斜率不?存在', 'supposing'],
  ['slopes?|gradients?|grad', '斜率', 'slope'],
  ['(y-)?intercept', '截距', 'intercept'],
  ['discriminant|disc', '判别式', 'discriminant'],
  ['area', '面积', 'area'],
  ['circumference', '周长', 'circumference'],
  ['angle', '夹角', 'angle'],
  ['distance|dist', '圆心距|弦心距|距离', 'distance'],
  ['chord', '弦长?', 'chord'],
  ['length', '切线长|长度?', 'length'],
  ['diameter', '直径', 'diameter'],
  ['radius|radii', '半径长?', 'radius'],
  ['min(imum)?|least|shortest|smallest', '最[小短]值?', 'min'],
  ['max(imum)?|greatest|longest|largest', '最[大长]值?', 'max'],
  ['ans(wer)?', '答案?', 'answer'],
  ['cent(er|re)s?', '圆心', 'center'],
  ['mid-?point', '中点', 'midpoint'],
  ['tangents?', '切线', 'tangent'],
  ['half', '一半|半', 'half'],
  ['normal|perp(endicular)?|bisector|parallel', '垂直平分线|中垂线|法线|垂线|垂直|平行', 'construction'],
  ['let|if|when|suppose|try|case|set|setting', '假设|如果|设|令|当|若', 'supposing'],
  ['reject(ed)?|discard(ed)?|impossible|invalid', '不合题意|不符合?题意|舍去?', 'rejected'],
  ['not|no|never|cannot|\\w+n.t|twice|negative', '不|非|无|没|负|倍', 'not'],
  ['is|are|equals?', '等于|为|是', 'is'],
  [
    'so|then|thus|hence|therefore|since|because|but|i\\.e',
    '所以|因此|因为|于是|从而|综上(所述)?|[故则即∴∵]',
    'then',
  ],
  ['or', '或者?|∪', 'or'],
  ['and|where', '并且|[且和及]', 'and'],
  [
    // In ax + by and x = my + 1 these two are no words.
    String.raw`${FILLER.replaceAll(' ', '|')}|[bm]y(?=\s+[\w(])`,
    '根据|题意|已知|可知|代入|联立|消去|整理|化简|配方|展开|移项|[两左右]边|两式|相减|相加|平方得|因式分解|韦达定理|勾股定理|垂径定理|公式|标准|一般|方程组?|直线|切点|交点|公共|坐标|轨迹|取值|范围|所求|符合|满足|经过|检验|存在|位于|此时|对称|关于|原点|[由得可解的圆点到与在时又有把将过求知值其该两个式约线⊙]',
    'filler',
  ],
];

/** Each as a pattern for the tokenizer. */
export const LEXICON = ENTRIES.map(([en, zh, meaning]) => ({
  // Two capitals are a segment, such as OR or AT.
  source: String.raw`(?:${en})(?![A-Za-z])|${zh}`,
  meaning,
}));
