import { useTranslation } from 'react-i18next';
import type { Plan } from '#contract/plans/shapes.ts';

/** The host, and then the co-hosts. Even a light reply lists them all. */
export const hostsIn = ({ people }: Plan) => [
  ...people.filter(({ isHost }) => isHost),
  ...people.filter(({ isCoHost }) => isCoHost),
];

/** "Ana", or "Ana or Ben", for something that any of the hosts may have done or may do. */
export function useAnyHost(plan: Plan): string {
  const { language } = useTranslation().i18n;
  const coHosts = plan.people.flatMap(({ name, isCoHost }) => (isCoHost ? name : []));
  return new Intl.ListFormat(language, { type: 'disjunction' }).format([plan.hostName, ...coHosts]);
}
