import { effect } from '@preact/signals';
import { render } from 'preact';
import { takeLinkedDeck } from './client/decks.ts';
import { openLibrary } from './client/library.ts';
import { followSeat } from './client/navigation.ts';
import { lastReport } from './client/reports.ts';
import { App } from './view/app.tsx';
import { tellReport } from './view/parts/feedback.ts';
import { language } from './view/text/text.ts';

effect(() => {
  document.documentElement.lang = language.value;
});
lastReport.subscribe(tellReport);

takeLinkedDeck();
openLibrary();
followSeat();
render(<App />, document.getElementById('app') as HTMLElement);
