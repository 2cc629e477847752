import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { choosingFiles } from '../../../shell/forms.ts';
import type { Saves } from '../../client/saves/saves.ts';
import {
  exportSave,
  type Imported,
  type ImportProblem,
  importSave,
  MAX_FILE_BYTES,
} from '../../core/save/save-file.ts';
import { downloadSave, restoreVillage } from './actions.ts';
import { faultText } from './fault-text.ts';
import type { Offer } from './offer.tsx';
import { Choice } from './prompts.tsx';

const PROBLEMS: Record<ImportProblem, string> = {
  empty: '파일이 비어 있어요.',
  tooLarge: `파일이 너무 커요. 마을 파일은 ${MAX_FILE_BYTES / 1e6} MB를 넘지 않아요.`,
  notJson: '파일이 중간에 잘렸거나 UTF-8 JSON 형식이 아니에요.',
  notVillage: '고양이 마을에서 내보낸 파일이 아니에요.',
  newer: '더 새로운 버전에서 내보낸 파일이에요. 새로고침한 뒤에 다시 해 주세요.',
  invalid: '파일에 있을 수 없는 값이 들어 있어요.',
};

async function readFile(file: File): Promise<Imported> {
  return file.size > MAX_FILE_BYTES ? { status: 'refused', problem: 'tooLarge' } : importSave(await file.text());
}

export function FileSection({ saves, onOffer }: { saves: Saves; onOffer(offer: Offer): void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [refusal, setRefusal] = useState<Imported & { status: 'refused' }>();

  async function onPicked([file]: File[]): Promise<void> {
    const imported = await readFile(file);
    setRefusal(imported.status === 'refused' ? imported : undefined);
    if (imported.status === 'refused') return;
    const warning = imported.wasEdited ? '내보낸 뒤에 내용이 바뀐 파일이에요.' : undefined;
    onOffer({ title: '파일의 마을', save: imported.save, warning, accept: () => restoreVillage(saves, imported.save) });
  }

  return (
    <section>
      <h3>파일</h3>
      <div class="save-row">
        <Choice label="내보내기" onPick={() => downloadSave(exportSave(saves.keeper.snapshot()))} />
        <Choice label="가져오기" onPick={() => picker.current?.click()} />
        <input ref={picker} type="file" accept=".json,.txt" hidden onChange={choosingFiles(onPicked)} />
      </div>
      {refusal && (
        <p class="save-problem" role="alert">
          {PROBLEMS[refusal.problem]} {refusal.fault && faultText(refusal.fault)} 지금 마을은 그대로예요.
        </p>
      )}
    </section>
  );
}
