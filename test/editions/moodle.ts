// A SCORM 1.2 host that behaves as Moodle's source does (mod/scorm: scorm_12.js, request.js and
// scorm_check_mode). It closes over nothing, so that a browser can run it too.

/** One visit. `tracks` is what the server holds. `network()` gives each request's fate: 'up', 'down' or 'reply lost'. */
export function moodle(tracks, network, { student = 's1', passMark = '80' } = {}) {
  const [STATUS, RAW] = ['cmi.core.lesson_status', 'cmi.core.score.raw'];
  const isReview = ['passed', 'failed', 'completed'].includes(tracks[STATUS]);
  const held = {
    [STATUS]: 'not attempted',
    ...tracks,
    'cmi.core.student_id': student,
    'cmi.student_data.mastery_score': passMark,
    'cmi.core.lesson_mode': isReview ? 'review' : 'normal',
    'cmi.core.credit': isReview ? 'no-credit' : 'credit',
  };
  const collected = { ...held };

  function store() {
    const changed = Object.entries(held).filter(([name, value]) => collected[name] !== value);
    // They count as sent before the request is made.
    Object.assign(collected, held);
    const fate = network();
    if (fate !== 'down') for (const [name, value] of changed) tracks[name] = String(value);
    return String(fate === 'up');
  }

  return {
    LMSInitialize: () => 'true',
    LMSGetValue: (name) => held[name] ?? '',
    LMSSetValue(name, value) {
      const isScore = name.startsWith('cmi.core.score');
      if (isScore ? !/^\d{0,3}(\.\d*)?$/.test(value) || value > 100 : value.length > 4096) return 'false';
      // A score is compared as a number, so "80.0" is no change from "80".
      if (name !== 'cmi.core.session_time') held[name] = isScore ? Number(value) : value;
      return 'true';
    },
    LMSCommit: store,
    LMSFinish() {
      if (held[STATUS] === 'not attempted') held[STATUS] = 'completed';
      if (!isReview && passMark !== '' && held[RAW] !== undefined)
        held[STATUS] = Number(held[RAW]) >= Number(passMark) ? 'passed' : 'failed';
      return store();
    },
  };
}
