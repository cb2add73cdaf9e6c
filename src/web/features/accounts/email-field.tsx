import { TextField } from '#web/ui/field.tsx';

interface EmailFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
  autoComplete?: string;
}

export function EmailField({ autoComplete = 'email', ...field }: EmailFieldProps) {
  return <TextField {...field} type="email" autoComplete={autoComplete} required />;
}
