import { defineWidget } from '../../host/define-widget.tsx';
import { work } from './work.ts';

export default defineWidget('evidence-check', work, () => <p>This widget is not built yet.</p>);
