// A frame's script. The build chooses the widget and the channel.
import { connect } from 'frame:channel';
import Widget from 'frame:view';
import { work } from 'frame:work';
import { type FrameConfig, startFrame } from './start.ts';

declare const CONFIG: FrameConfig;

startFrame(Widget, work, connect, CONFIG);
