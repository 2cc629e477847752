import type { JSX } from 'preact';
import { scoreText } from '../../client/score-text.ts';
import type { Result, Session } from '../../client/session.ts';
import { copyResult } from '../../client/share.ts';
import { nextStarCups, starsFor } from '../../core/rush.ts';
import { Confetti } from './confetti.tsx';
import { Panel, PanelButton } from './panel.tsx';
import { Stars } from './stars.tsx';

const WORDING = {
  timeUp: { tag: '시간 종료', title: '아쉬워요, 바리스타', line: '다음에는 더 빠르게 주문을 완성해 보세요!' },
  success: { tag: '영업 성공', title: '훌륭해요, 바리스타!', line: '손님들이 웃으며 돌아갔어요. 내일도 잘 부탁해요!' },
};

function Best({ result: { date, bestBefore }, beaten }: { result: Result; beaten: boolean }): JSX.Element {
  const name = date ? '오늘의 최고 기록' : '최고 기록';
  if (beaten)
    return (
      <p class="best beaten">
        {name} {bestBefore > 0 ? '경신' : '달성'}!
      </p>
    );
  return (
    <p class="best">
      {name} {scoreText(bestBefore)}
    </p>
  );
}

export function ResultPanel({ session, result }: { session: Session; result: Result }): JSX.Element {
  const { shift, bestBefore } = result;
  const rush = shift.mode === 'rush';
  const success = rush && starsFor(shift.cups) > 0;
  const beaten = shift.score > bestBefore;
  const celebrating = success || beaten;
  const starGoal = rush ? nextStarCups(shift.cups) : undefined;
  const { tag, title, line } = success ? WORDING.success : WORDING.timeUp;
  const guarded = (action: () => void) => (): void => {
    if (session.acceptsPresses()) action();
  };
  return (
    <Panel mood={celebrating ? 'happy' : 'wincing'} tag={tag} title={title} footer={celebrating && <Confetti />}>
      {rush && <Stars cups={shift.cups} captioned />}
      <p class="final-score">{scoreText(shift.score)}</p>
      <p>{line}</p>
      <p class="tip">완성한 주문: {shift.cups}잔</p>
      {starGoal && <p class="note">다음 별까지 {starGoal - shift.cups}잔</p>}
      {(beaten || bestBefore > 0) && <Best result={result} beaten={beaten} />}
      <div class="actions">
        <PanelButton colour="pink" onPress={guarded(session.retry)}>
          다시 도전
        </PanelButton>
        {rush && (
          <PanelButton colour="butter" onPress={guarded(() => copyResult(result))}>
            결과 복사
          </PanelButton>
        )}
        <PanelButton colour="mint" onPress={guarded(() => session.show('start'))}>
          처음 화면
        </PanelButton>
      </div>
    </Panel>
  );
}
