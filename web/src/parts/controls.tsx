/** Buttons, fields and the status line, which all views share. */
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

import { Icon, type IconName } from "./icon";

interface ButtonProps {
  label: string;
  onClick?: (event: MouseEvent) => void;
  icon?: IconName;
  /** "tool" has its label beneath its icon, and "bare" only for screen readers. */
  kind?: "plain" | "primary" | "quiet" | "tool" | "bare";
  pressed?: boolean;
  disabled?: boolean;
}

/** A button with no `onClick` submits its form. A disabled one keeps the focus that it has. */
export function Button({ label, onClick, icon, kind = "plain", pressed, disabled }: ButtonProps) {
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${kind}`}
      title={kind === "bare" ? label : undefined}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      <span class={kind === "bare" ? "unseen" : "label"}>{label}</span>
    </button>
  );
}

/** A link that asks for a file. With `capture`, a phone opens its camera at once. */
export function FileLink(props: {
  label: string;
  accept?: string;
  capture?: "environment";
  onFile: (file: File) => void;
}) {
  const { label, onFile, ...attributes } = props;
  return (
    <label class="anchor">
      {label}
      <input
        type="file"
        class="unseen"
        {...attributes}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) onFile(input.files[0]);
          input.value = "";
        }}
      />
    </label>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  options: readonly Value[];
  name?: (option: Value) => string;
  checked: (option: Value) => boolean;
  disabled?: (option: Value) => boolean;
  onPick: (option: Value) => void;
  several?: boolean;
}

/** A row of chips: radio buttons, or checkboxes if `several` may be on. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { legend, options, name = String, checked, disabled, onPick, several } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      {options.map((option) => (
        <label key={name(option)} class="chip">
          <input
            type={several ? "checkbox" : "radio"}
            name={group}
            checked={checked(option)}
            disabled={disabled?.(option)}
            onChange={() => onPick(option)}
          />
          {name(option)}
        </label>
      ))}
    </fieldset>
  );
}

export function toggled<Value>(list: readonly Value[], value: Value): Value[] {
  return list.includes(value) ? list.filter((other) => other !== value) : [...list, value];
}

export function Check(props: { label: string; checked: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  max: number;
  /** The value in words. */
  text: string;
  onInput: (value: number) => void;
}

export function Slider({ label, value, max, text, onInput }: SliderProps) {
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={text}
      max={max}
      value={value}
      onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
    />
  );
}

export interface News {
  tone: "good" | "warn" | "bad" | "plain" | "busy";
  title: string;
  detail?: string;
}

const TONES = {
  good: "check",
  warn: "warning",
  bad: "close",
  plain: "pencil",
  busy: "dots",
} as const;

/** The line that says how things stand. Screen readers announce its changes. */
export function Status(props: News & { icon?: IconName; children?: ComponentChildren }) {
  const { tone, title, detail, icon = TONES[tone], children } = props;
  return (
    <div class={`status ${tone}`}>
      <span class="badge">
        <Icon name={icon} />
      </span>
      <div role="status">
        <h2>{title}</h2>
        <p>{detail}</p>
      </div>
      {children}
    </div>
  );
}

export function Problem({ text }: { text?: string }) {
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}
