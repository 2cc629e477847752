import type { Agent, Stage } from '../../protocol/pipeline.ts';

export interface Teammate {
  name: string;
  /** A few words, for the card. */
  job: string;
  /** What it says in the home page's example run. */
  line: string;
  description: string;
  /** The file that it hands on, and how such a file reads. */
  file: string;
  sample: string;
}

export const TEAM: Record<Agent, Teammate> = {
  planner: {
    name: '기획',
    job: '한 문장을 규칙으로',
    line: '누가 무엇을 피하는지부터 정리할게요!',
    description:
      '요청을 읽고 규칙과 조작, 이기고 지는 조건을 정해요. 알아들은 것, 대신 정한 것, 못 하는 것을 숨김없이 나눠 적어요.',
    file: 'plan.json',
    sample:
      '{\n  "genre": "액션",\n  "rules": ["몰려오는 적을 피해 살아남아요"],\n  "loss": "목숨을 모두 잃으면 끝나요"\n}',
  },
  cto: {
    name: 'CTO',
    job: '뼈대를 고르고 설계',
    line: '서바이벌 뼈대가 딱 맞겠어요.',
    description: '준비된 게임 뼈대 가운데 가장 가까운 것을 고르고, 게임이 기억할 상태와 파일 구조를 설계해요.',
    file: 'architecture.json',
    sample: '{\n  "archetype": "survivor",\n  "modules": [\n    { "file": "logic.js", "job": "규칙" }\n  ]\n}',
  },
  designer: {
    name: '디자인',
    job: '색과 캐릭터, 소리',
    line: '달빛 아래 으스스하게, 그래도 귀엽게!',
    description: '배경과 색을 고르고 주인공, 적, 아이템에 그림을 입혀요. 맞고 줍고 터질 때 날 소리도 정해요.',
    file: 'design.json',
    sample: '{\n  "mood": "달빛이 비치는 밤",\n  "sprites": [\n    { "role": "적", "look": "zombie" }\n  ]\n}',
  },
  frontend: {
    name: '프론트',
    job: '눈에 보이는 화면',
    line: '규칙을 받는 대로 화면에 그릴게요.',
    description: '백엔드가 쓴 규칙과 실제 게임 상태를 보고 화면을 그려요. 그래서 규칙과 화면이 어긋나지 않아요.',
    file: 'view.js',
    sample:
      "Kit.view({\n  draw(paint, { hero }) {\n    paint.backdrop('top');\n    paint.sprite('cat', hero.x, hero.y, 48);\n  },\n});",
  },
  backend: {
    name: '백엔드',
    job: '움직이는 게임 규칙',
    line: '이동, 충돌, 레벨 업까지 넣었어요.',
    description: '1초에 60번 도는 게임 규칙을 써요. QA가 쓸, 스스로 플레이하는 봇도 함께 만들어요.',
    file: 'logic.js',
    sample:
      'Kit.logic({\n  step(state, input) {\n    moveHero(state, input);\n    if (isCaught(state)) Kit.loseLife(state);\n  },\n});',
  },
  qa: {
    name: 'QA',
    job: '직접 해 보고 통과',
    line: '봇이 직접 해 봤어요. 통과!',
    description: '봇이 게임을 실제로 플레이해요. 멈춤, 빈 화면, 먹히지 않는 조작이 하나라도 나오면 출시하지 않아요.',
    file: 'test-report.json',
    sample: '{\n  "passed": true,\n  "screenChecked": true,\n  "faults": []\n}',
  },
};

export const STAGE_LEADS: Record<Stage, Agent> = {
  planning: 'planner',
  architecture: 'cto',
  design: 'designer',
  build: 'backend',
  qa: 'qa',
  release: 'planner',
};
