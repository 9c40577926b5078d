import { explain, report } from "../engine/messages.ts";
import { CANCELLED, refused, type Receipt } from "../engine/requests/ask.ts";
import { localize } from "../platform/index.ts";
import type { FormField } from "./fields.ts";
import { noteOpener } from "./focus.ts";
import { acceptAll, formValues } from "./inputs.ts";
import { renderContent } from "./templates.ts";

const CLASSES = ["holmes", "holmes-dialog"];

interface DialogForm<Button extends string> {
  /** The title, as a translation key or plain text. Each button's label is the same. */
  title: string;
  content: HTMLDivElement;
  /** The buttons, of which Enter presses the first. */
  buttons: readonly { action: Button; label: string }[];
  width?: number;
  /** Whether the first field takes the focus, which otherwise goes to the first button. */
  focusesField?: boolean;
}

export interface DialogReply<Button extends string> {
  button: Button;
  /** The value of each control, by its name. A blank number is `null`. */
  values: Record<string, unknown>;
}

/** Shows a dialog, which stays open with what was typed until `take` agrees to a reply or the user closes it. */
export async function askUntil<Button extends string>(
  asked: DialogForm<Button>,
  take: (reply: DialogReply<Button>) => boolean | Promise<boolean>,
): Promise<void> {
  const { title, content, buttons, width } = asked;
  let taking: Promise<void> | undefined;
  const answer = async (button: Button, form: HTMLFormElement): Promise<void> => {
    if (acceptAll(form) && (await take({ button, values: formValues(form) }))) await dialog.close();
  };
  const dialog = new foundry.applications.api.DialogV2({
    classes: CLASSES,
    window: { title },
    position: width ? { width } : {},
    form: { closeOnSubmit: false },
    content,
    buttons: buttons.map(({ action, label }, index) => ({
      action,
      label,
      default: index === 0,
      callback(_event: Event, { form }: HTMLButtonElement) {
        // A second press, while the first waits for the referee, is the same answer.
        if (form)
          taking ??= answer(action, form)
            .catch(report)
            .finally(() => (taking = undefined));
      },
    })),
  });
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  const returnFocus = noteOpener();
  await dialog.render({ force: true });
  if (asked.focusesField) dialog.element.querySelector<HTMLElement>(".holmes-field :is(select, input)")?.focus();
  await closed;
  returnFocus?.();
  await taking;
}

/** Shows a dialog, and resolves to its reply, or to `null` if it is closed unanswered. */
export async function askForm<Button extends string>(asked: DialogForm<Button>): Promise<DialogReply<Button> | null> {
  let reply: DialogReply<Button> | null = null;
  await askUntil(asked, (given) => {
    reply = given;
    return true;
  });
  return reply;
}

/**
 * Shows a dialog, and performs an action with the reply. If the action is refused, the dialog is still there to be
 * corrected.
 */
export async function askToPerform<Button extends string>(
  asked: DialogForm<Button>,
  act: (reply: DialogReply<Button>) => Promise<Receipt>,
): Promise<Receipt> {
  let receipt = CANCELLED;
  await askUntil(asked, async (reply) => {
    try {
      receipt = await act(reply);
    } catch (error) {
      receipt = refused(explain(error));
    }
    return receipt.done;
  });
  return receipt;
}

/** Returns a dialog's content that is a box of fields, with a heading and a hint if they are given. */
export function renderFields(
  fields: FormField[],
  words: { legend?: string; hint?: string } = {},
): Promise<HTMLDivElement> {
  return renderContent("systems/holmes/templates/windows/dialog-fields.hbs", { fields, ...words });
}

/** Returns a dialog's content that is one sentence from `lang/`. */
export function paragraph(key: string): HTMLDivElement {
  const content = document.createElement("div");
  content.appendChild(document.createElement("p")).textContent = localize(key);
  return content;
}

export async function confirm(title: string, question: string): Promise<boolean> {
  const { DialogV2 } = foundry.applications.api;
  const returnFocus = noteOpener();
  const answer = await DialogV2.confirm({ classes: CLASSES, window: { title }, content: paragraph(question) });
  returnFocus?.();
  return answer === true;
}
