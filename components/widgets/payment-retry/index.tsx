import { defineWidget } from '../../host/define-widget.tsx';
import { work } from './work.ts';

export default defineWidget('payment-retry', work, () => <p>This widget is not built yet.</p>);
