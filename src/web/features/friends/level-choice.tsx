import { useTranslation } from 'react-i18next';
import { SHARING_LEVELS, type SharingLevel } from '#core/availability/sharing-level.ts';
import { Choice } from '#web/ui/choice.tsx';

interface LevelChoiceProps {
  label: string;
  showsLabel?: boolean;
  value: SharingLevel;
  onChange: (level: SharingLevel) => void;
}

export function LevelChoice(props: LevelChoiceProps) {
  const { t } = useTranslation();
  return (
    <Choice look="segments" options={SHARING_LEVELS} {...props}>
      {(level) => <span className="px-1.5">{t(`sharing.${level}_short`)}</span>}
    </Choice>
  );
}
