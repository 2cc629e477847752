import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../parts/button.tsx';
import { Preferences } from '../../parts/preferences.tsx';
import { askFirst } from '../../parts/question.tsx';
import { t } from '../../text/text.ts';
import { closeSheet, openSheet } from '../open-sheet.ts';
import type { Sitting } from '../sitting.ts';

export function MainMenu({ sitting, children }: { sitting: Sitting; children: ComponentChildren }): JSX.Element {
  const { send, view } = sitting;
  function concede(): void {
    closeSheet();
    askFirst(t('concedeQuestion'), () => send?.({ type: 'concede' }));
  }
  return (
    <>
      <Preferences />
      <Button icon="book-open" onClick={() => openSheet({ kind: 'rules' })}>
        {t('howToPlay')}
      </Button>
      <Button icon="keyboard" onClick={() => openSheet({ kind: 'keys' })}>
        {t('shortcuts')}
      </Button>
      {send && !view.outcome && (
        <Button icon="flag" onClick={concede}>
          {t('concede')}
        </Button>
      )}
      {children}
      <p class="muted hash">
        {t('shuffleHash')}: {view.commitment}
      </p>
    </>
  );
}
