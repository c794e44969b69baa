import type { CalendarDate } from '@mesura/shared/calendar';
import type { Answers } from '@mesura/shared/contracts';
import { merge, withAnswers, withPartner } from '@mesura/shared/stored';
import { useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import {
  generatePlan,
  hasFailed,
  revisePlan,
  type Edited,
  type NoPlan,
  type Planned,
} from '../../stores/plan-actions.ts';
import type { SavedPlan } from '../../stores/plans.ts';
import { noteTyped, userToPlanFor } from '../../stores/progress-request.ts';
import { newTag } from '../../stores/replica.ts';
import { knownUser, saveAccount, type KnownUser } from '../../stores/user.ts';
import { toast } from '../../ui/feedback/toast.ts';

export type Work = 'generate' | 'revise';

interface Sending {
  busy: Work | undefined;
  refusal: NoPlan | undefined;
  dismiss: () => void;
  generate: (answers: Answers, startDate: CalendarDate) => void;
  revise: (answers: Answers, plan: SavedPlan) => void;
}

function announceRevision(edited: Edited, { profile }: Answers): void {
  if (edited.status !== 'planned') {
    toast.info('Respuestas guardadas', { description: edited.reasons.join(' '), duration: 10_000 });
    return;
  }
  const { length } = edited.after.plan.dietPlan.days;
  const description =
    edited.after.request.thisWeek &&
    'Conserva el horario y los táperes que le pusiste en «Ajustar semana».';
  if (length === profile.dietDays) toast.success('Cambios aplicados a tu semana', { description });
  else
    toast.info(`Esta semana se queda en ${length} días`, {
      description: 'Los que ya has empezado no se quitan. Lo demás sigue tus respuestas.',
      duration: 10_000,
    });
}

export function useSending(user: KnownUser, onSaved: () => void): Sending {
  const [state, setState] = useState<{ busy?: Work; refusal?: NoPlan }>({});
  const [, navigate] = useLocation();
  const onScreen = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => void (onScreen.current = false);
  }, []);

  async function send(
    work: Work,
    answers: Answers,
    run: (save: () => boolean, show: (id: string) => void) => Promise<Planned | NoPlan>,
  ): Promise<void> {
    if (state.busy) return;
    setState({ busy: work });
    // As it is at this press, so that an allergy that arrives while the engine works is not undone.
    const { account } = knownUser() ?? user;
    const profile = merge(user.answers?.profile, answers.profile, account.user.profile);
    const sent = withAnswers(
      account,
      { ...answers, profile: profile ?? answers.profile },
      newTag(),
    );
    const show = (id: string): void => {
      onSaved();
      void noteTyped(user.answers, answers);
      if (onScreen.current) navigate(`/planificador/semana/${id}`);
    };
    // Saved only if they give a plan, since later weeks are made from them.
    const outcome = await run(() => saveAccount(account, sent), show);
    if (outcome.status !== 'planned') setState({ refusal: outcome });
  }

  const atHome = (answers: Answers): Answers => withPartner(answers, (knownUser() ?? user).account);

  return {
    busy: state.busy,
    refusal: state.refusal,
    dismiss: () => setState({}),
    generate: (answers, date) =>
      void send('generate', answers, async (saveAnswers, onPlanned) => {
        // A first plan has nothing to wait for, so the engine starts before the form is drawn again.
        const standing = knownUser()?.answers ? await userToPlanFor() : knownUser();
        return generatePlan(atHome(answers), date, standing ?? user, { saveAnswers, onPlanned });
      }),
    revise: (answers, { id }) =>
      void send('revise', answers, async (save, show) => {
        const edited = await revisePlan(id, { answers: atHome(answers), save });
        if (hasFailed(edited)) return edited;
        announceRevision(edited, answers);
        show(id);
        return { status: 'planned', id };
      }),
  };
}
