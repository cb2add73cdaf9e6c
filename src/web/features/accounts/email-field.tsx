import { TextField } from '#web/ui/field.tsx';

interface EmailFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

export function EmailField(field: EmailFieldProps) {
  return <TextField {...field} type="email" autoComplete="email" required />;
}
