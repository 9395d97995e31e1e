import { defineWidget } from '../../host/define-widget.tsx';
import { work } from './work.ts';

export default defineWidget('context-vs-weights', work, () => <p>This widget is not built yet.</p>);
