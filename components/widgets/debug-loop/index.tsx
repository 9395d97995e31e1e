import { defineWidget } from '../../host/define-widget.tsx';
import { Cases } from './Cases.tsx';
import { Plan } from './Plan.tsx';
import { work } from './work.ts';

export default defineWidget('debug-loop', work, (props) => (
  <>
    <Plan {...props} />
    <Cases {...props} />
  </>
));
