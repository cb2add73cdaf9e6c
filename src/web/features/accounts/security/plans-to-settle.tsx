import { useTranslation } from 'react-i18next';
import type { Handover, PlanToSettle } from '#contract/personal-data/personal-data.ts';
import type { PlainDate } from '#core/time/plain-date.ts';
import { useFormats } from '#web/lib/i18n/use-formats.ts';
import { Button } from '#web/ui/button.tsx';
import { SelectField } from '#web/ui/field.tsx';
import { Folded } from '#web/ui/folded.tsx';
import { Switch } from '#web/ui/switch.tsx';

/** What the person has chosen, by the plan's id. An empty `heirId` calls the plan off. */
export type Choices = Record<string, Omit<Handover, 'planId'>>;

const PLANS_SHOWN = 4;

const CALL_OFF = { heirId: '' };

/** Until the host chooses, and again if the person whom they chose drops out, a plan goes to the first who accepted. */
function choiceFor({ id, heirs }: PlanToSettle, choices: Choices): Choices[string] {
  const choice = choices[id];
  const isPossible = choice && (!choice.heirId || heirs.some((heir) => heir.id === choice.heirId));
  return isPossible ? choice : { heirId: heirs[0]?.id ?? '' };
}

export const handoversOf = (plans: PlanToSettle[], choices: Choices): Handover[] =>
  plans.map((plan) => ({ planId: plan.id, ...choiceFor(plan, choices) })).filter(({ heirId }) => heirId);

function When({ plan: { next, isRecurring } }: { plan: PlanToSettle }) {
  const { t } = useTranslation();
  const formats = useFormats();
  if (!next) return t('deletion.poll');
  const start = Date.parse(next.start);
  const when = next.date
    ? formats.date(next.date as PlainDate, 'withYear')
    : `${formats.dateOf(start)}, ${formats.time(start)}`;
  return isRecurring ? t('deletion.series', { when }) : when;
}

function Outcome({ plan, heirId }: { plan: PlanToSettle; heirId: string }) {
  const { t } = useTranslation();
  const heir = plan.heirs.find(({ id }) => id === heirId);
  if (heir) return t(plan.next ? 'deletion.handed_over' : 'deletion.poll_handed_over', { name: heir.firstName });
  const reachable = plan.guestCount - plan.unreachableCount;
  const sentences = [
    plan.heirs.length === 0 && t(plan.next ? 'deletion.no_heir' : 'deletion.poll_no_heir'),
    plan.memberCount > 0 && t('deletion.members_told', { count: plan.memberCount }),
    reachable > 0 && t('deletion.guests_told', { count: reachable }),
    plan.unreachableCount > 0 && t('deletion.guests_untold', { count: plan.unreachableCount }),
  ];
  return sentences.filter(Boolean).join(' ');
}

interface PlanRowProps {
  plan: PlanToSettle;
  choice: Choices[string];
  onChange: (choice: Choices[string]) => void;
}

function PlanRow({ plan, choice: { heirId, keepsDetails = false }, onChange }: PlanRowProps) {
  const { t } = useTranslation();
  const details = [plan.location, plan.description].filter(Boolean).join(' · ');
  const outcome = <Outcome plan={plan} heirId={heirId} />;
  return (
    <li className="wrap-anywhere flex flex-col gap-2 rounded-md bg-inset p-3">
      <div>
        <h4 className="font-semibold">
          <bdi>{plan.title}</bdi>
        </h4>
        <p className="text-sm text-subtle">
          <When plan={plan} />
        </p>
      </div>
      {plan.heirs.length === 0 ? (
        <p className="text-sm">{outcome}</p>
      ) : (
        <SelectField
          label={t('deletion.fate')}
          aria-label={t('deletion.fate_of', { title: plan.title })}
          hint={outcome}
          value={heirId}
          onChange={(heirId) => onChange({ heirId, keepsDetails })}
        >
          {plan.heirs.map(({ id, firstName, lastName }) => (
            <option key={id} value={id}>
              {t('deletion.hand_to', { name: `${firstName} ${lastName}` })}
            </option>
          ))}
          <option value="">{t('deletion.call_off')}</option>
        </SelectField>
      )}
      {heirId && details && (
        <Switch
          label={t('deletion.keep_details')}
          hint={t(keepsDetails ? 'deletion.details_kept' : 'deletion.details_erased', { details })}
          checked={keepsDetails}
          onChange={(keepsDetails) => onChange({ heirId, keepsDetails })}
        />
      )}
    </li>
  );
}

interface PlansToSettleProps {
  plans: PlanToSettle[];
  choices: Choices;
  onChange: (choices: Choices) => void;
}

/** The upcoming plans that someone hosts, and what becomes of each when they delete their account. */
export function PlansToSettle({ plans, choices, onChange }: PlansToSettleProps) {
  const { t } = useTranslation();
  const handed = handoversOf(plans, choices).length;
  const callAllOff = () => onChange(Object.fromEntries(plans.map(({ id }) => [id, CALL_OFF])));
  return (
    <section className="flex flex-col gap-2">
      <h3>{t('deletion.plans')}</h3>
      <Folded items={plans} limit={PLANS_SHOWN}>
        {(shown) => (
          <ul className="flex flex-col gap-2">
            {shown.map((plan) => (
              <PlanRow
                key={plan.id}
                plan={plan}
                choice={choiceFor(plan, choices)}
                onChange={(choice) => onChange({ ...choices, [plan.id]: choice })}
              />
            ))}
          </ul>
        )}
      </Folded>
      {plans.length > 1 && (
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p aria-live="polite" className="font-semibold text-sm">
            {t('deletion.totals', { handed, calledOff: plans.length - handed })}
          </p>
          <Button disabled={handed === 0} onClick={callAllOff}>
            {t('deletion.call_all_off')}
          </Button>
        </div>
      )}
    </section>
  );
}
