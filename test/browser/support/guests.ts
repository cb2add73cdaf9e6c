import { expect } from '@playwright/test';

export const nameField = (page) => page.getByLabel(/Your first name|Ton prénom/);
export const expectSaved = (page) =>
  expect(page.getByRole('main').getByRole('status')).toContainText([/Saved|C’est noté/]);
