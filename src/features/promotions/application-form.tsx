import { useLingui } from '@lingui/react/macro';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useId, useRef, useState } from 'react';
import type { Failure } from '#contract/answer.ts';
import { countCharacters } from '#contract/characters.ts';
import { promotionStates } from '#contract/promotion-states.ts';
import type { Promotion } from '#contract/promotions.ts';
import { applyForReward } from '#contract/reward-application.ts';
import { applicationProblem, MAX_REMARK_CHARACTERS } from '#contract/reward-rules.ts';
import { resourceFor } from '#src/data/resources.ts';
import { upload } from '#src/data/upload.ts';
import { asFailure, failureText, refusal } from '#src/domain/failure-text.ts';
import { Button } from '#src/ui/button.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { showToast } from '#src/ui/toast.tsx';
import { PicturePicker } from './picture-picker.tsx';
import { keepState } from './promotion-states.ts';
import styles from './promotions.module.css';
import { EMPTY_DRAFT, useDraft } from './use-draft.ts';

export function ApplicationForm({ promotion }: { promotion: Promotion }) {
  const { t } = useLingui();
  const id = useId();
  const navigate = useNavigate();
  const [{ remarks, pictures }, changeDraft] = useDraft(promotion.id);
  const [preparing, setPreparing] = useState(false);
  const [timesCleared, setTimesCleared] = useState(0);
  /** The share that has been sent, while the form is on its way. */
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<Failure>();
  const sending = useRef<AbortController>(undefined);
  useEffect(() => () => sending.current?.abort(), []);

  const files = pictures.map(({ file }) => file);
  const problem = applicationProblem(promotion, { remarks, pictures: files });
  const isTooLong = problem === 'reward.remarks_too_long';
  const isSending = progress !== undefined;

  async function submit() {
    if (problem || preparing || isSending) return;
    const { signal } = (sending.current = new AbortController());
    setFailure(undefined);
    setProgress(0);
    try {
      const input = { promotionId: promotion.linkedPromotionId, remarks: remarks.trim(), pictures: files };
      void keepState(await upload(applyForReward, input, { onProgress: setProgress, signal }));
      changeDraft(() => EMPTY_DRAFT);
      showToast(t`Your application has been sent.`);
      await navigate({ to: '/m/activity', replace: true });
    } catch (error) {
      if (!signal.aborted) setFailure(asFailure(error));
      // It may have arrived though its answer did not. The screen then shows its state in place of the form.
      void resourceFor(promotionStates, {}).refresh();
    }
    setProgress(undefined);
  }

  function clear() {
    changeDraft(() => EMPTY_DRAFT);
    setFailure(undefined);
    setPreparing(false);
    setTimesCleared(timesCleared + 1);
  }

  const percent = Math.floor((progress ?? 0) * 100);
  return (
    <form
      noValidate
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <fieldset disabled={isSending} className={styles.form}>
        {promotion.remarkRequired === 'Y' && (
          <div>
            <p className={styles.label}>
              <label htmlFor={id}>{t`Remarks`}</label>
              <span id={`${id}-count`}>
                {countCharacters(remarks.trim())}/{MAX_REMARK_CHARACTERS}
              </span>
            </p>
            <textarea
              id={id}
              name="remarks"
              rows={4}
              required
              value={remarks}
              aria-invalid={isTooLong}
              aria-describedby={`${id}-count`}
              onChange={({ target: { value } }) => changeDraft((draft) => ({ ...draft, remarks: value }))}
            />
            {isTooLong && <FieldError>{failureText(refusal(problem))}</FieldError>}
          </div>
        )}
        {promotion.imageRequired === 'Y' && (
          <PicturePicker
            key={timesCleared}
            pictures={pictures}
            onChange={(change) => changeDraft((draft) => ({ ...draft, pictures: change(draft.pictures) }))}
            preparing={preparing}
            onPreparing={setPreparing}
          />
        )}
      </fieldset>
      {isSending && (
        <label className={styles.progress}>
          {t`Sending… ${percent}%`}
          <progress value={progress} />
        </label>
      )}
      {failure && <FieldError>{failureText(failure)}</FieldError>}
      {problem && !isTooLong && <p className={styles.hint}>{failureText(refusal(problem))}</p>}
      <Button type="submit" primary wide busy={isSending} disabled={Boolean(problem) || preparing}>
        {t`Send application`}
      </Button>
      <Button wide onClick={isSending ? () => sending.current?.abort() : clear}>
        {isSending ? t`Stop sending` : t`Cancel`}
      </Button>
    </form>
  );
}
