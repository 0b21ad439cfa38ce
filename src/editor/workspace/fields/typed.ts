import * as Blockly from 'blockly/core';

export class TextField extends Blockly.FieldTextInput {
  constructor(value: string) {
    super(value, undefined, { spellcheck: false });
  }

  protected override widgetCreate_() {
    const input = super.widgetCreate_();
    input.ariaLabel = this.getAriaTypeName();
    return input;
  }
}

/** Holds text, as in Scratch: a number slot may be empty, and a file may put anything there. */
export class NumberField extends TextField {
  override getAriaTypeName(): string | null {
    return Blockly.Msg.ARIA_TYPE_FIELD_NUMBER ?? null;
  }

  protected override widgetCreate_() {
    const input: HTMLElement = super.widgetCreate_();
    input.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'insertText' && /[^\d.eE+-]/.test(event.data ?? '')) event.preventDefault();
    });
    return input as HTMLInputElement;
  }
}
