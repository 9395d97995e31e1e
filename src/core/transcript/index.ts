export { checkTranscript } from './check.ts';
export type {
  Evidence,
  Fault,
  Finding,
  FindingKind,
  TranscriptCall,
  TranscriptCheck,
  TranscriptFormat,
  TranscriptObservation,
  TranscriptReport,
} from './report.ts';
