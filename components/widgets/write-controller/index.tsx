import { defineWidget } from '../../host/define-widget.tsx';
import { work } from './work.ts';

export default defineWidget('write-controller', work, () => <p>This widget is not built yet.</p>);
