import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { countCharacters, GENRES, type Genre, PIPELINE_LIMITS as LIMITS } from '../../../protocol/pipeline.ts';
import { Icon } from '../../../shell/icon.tsx';
import { readKeySettings } from '../../client/keys.ts';
import { createProject } from '../../client/workshops.ts';
import { EXAMPLE_PROMPTS } from '../../core/demo/examples.ts';
import { checkCreateRequest } from '../../core/pipeline/requests.ts';
import { icons } from '../icons.baked.ts';
import { useLayer } from '../layers/layers.tsx';
import { Modal } from '../layers/modal.tsx';
import { ChoiceChips, ExampleChips } from '../parts/chips.tsx';
import { PromptField } from '../parts/prompt-field.tsx';
import { ProblemNote } from '../parts/states.tsx';
import { useAction } from '../parts/use-action.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { loadSketch, Makers } from './makers.tsx';

export interface Idea {
  requirement: string;
  genre: Genre | null;
}

// The draft outlives the modal, so a stray click on the overlay loses nothing.
const requirement = signal('');
const name = signal('');
const genre = signal<Genre>();

export function startFrom(idea: Idea): void {
  requirement.value = idea.requirement;
  genre.value = idea.genre ?? undefined;
  name.value = '';
}

/** Examples fill the prompt. A kind of game is added to it, in place of the one added before. */
function PromptChips({ kinds }: { kinds: string[] | undefined }): JSX.Element {
  function pick(words: string): void {
    const kept = requirement.value.split(', ').filter((part) => !kinds?.includes(part));
    requirement.value = kinds ? `${kept.join(', ').trimEnd()}, ${words}` : words;
  }
  return (
    <ExampleChips label={kinds ? '만들 수 있는 게임' : '예시'} examples={kinds ?? EXAMPLE_PROMPTS} onPick={pick} />
  );
}

export function CreateModal({ demo, onCreated }: { demo: boolean; onCreated(id: string): void }): JSX.Element {
  const { close } = useLayer();
  const action = useAction();
  const { value: key } = useLoaded(async () => (demo ? null : readKeySettings()), [demo]);
  const model = key?.configured ? key.model : undefined;
  const isDemo = demo || (key !== undefined && !model);
  const { value: sketch } = useLoaded(
    async () => (isDemo ? loadSketch(requirement.value, genre.value) : undefined),
    [isDemo, requirement.value, genre.value],
  );

  async function create(): Promise<void> {
    const request = { requirement: requirement.value, name: name.value, genre: genre.value, demo: isDemo };
    checkCreateRequest(request);
    const { id } = await createProject(request);
    close();
    onCreated(id);
    startFrom({ requirement: '', genre: null });
  }

  return (
    <Modal title="게임 생성" badge={isDemo && <span class="badge demo">DEMO</span>}>
      <div class="form">
        <Makers isDemo={isDemo} model={model} sketch={sketch} />
        <div class="field">
          <span class="field-head">장르 (선택)</span>
          <ChoiceChips
            label="장르"
            options={GENRES}
            chosen={genre.value}
            onChoose={(chosen) => {
              genre.value = chosen;
            }}
          />
        </div>
        <PromptField
          label="요구사항"
          placeholder="예) 고양이가 좀비를 피하며 생선을 모으는 게임"
          text={requirement}
          least={LIMITS.requirementMin}
          most={LIMITS.requirementMax}
          rows={2}
          autofocus
          onEnter={() => action.run(create)}
        />
        <PromptChips kinds={sketch?.kinds} />
        <label class="field">
          <span class="field-head">게임 이름 (선택)</span>
          <input
            value={name.value}
            placeholder="비워 두면 기획자가 지어 줘요"
            onInput={({ currentTarget }) => {
              name.value = currentTarget.value;
            }}
          />
        </label>
        <ProblemNote problem={action.problem} />
        <button
          type="button"
          class="button primary pinned"
          disabled={action.busy || countCharacters(requirement.value) < LIMITS.requirementMin}
          onClick={() => action.run(create)}
        >
          <Icon svg={icons['wand-sparkles']} /> 게임 생성 요청
        </button>
      </div>
    </Modal>
  );
}
