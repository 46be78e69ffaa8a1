import { type Answer, type FormQuestion, type HumanInTheLoop, labelled, makeVisible } from '@echo/envelope';
import { type FormEvent, type ReactNode, useId, useState } from 'react';

interface Props {
  ask: HumanInTheLoop;
  /** False until all of the request has been seen. Saying no is always safe. */
  canApprove: boolean;
  onAnswer(answer: Answer): void;
  /** Further buttons for the same row. */
  children: ReactNode;
}

export function AnswerForm(props: Props): ReactNode {
  switch (props.ask.type) {
    case 'permission':
      return <Permission {...props} />;
    case 'question':
      return <Question {...props} />;
    case 'choice':
      return <Choices {...props} />;
    case 'form':
      return <Form {...props} />;
    default:
      return <div className="actions">{props.children}</div>;
  }
}

function submitted(handle: (data: FormData) => void): (event: FormEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    handle(new FormData(event.currentTarget));
  };
}

const focusOnArrival = (input: HTMLElement | null): void => input?.focus();

function Permission({ canApprove, onAnswer, children }: Props): ReactNode {
  const [isDenying, setDenying] = useState(false);
  if (isDenying) {
    return (
      <form
        className="actions"
        onSubmit={submitted((data) => onAnswer({ permission: false, reason: String(data.get('reason')) || undefined }))}
      >
        <input
          name="reason"
          aria-label="Reason"
          placeholder="Tell it why (optional)"
          autoComplete="off"
          ref={focusOnArrival}
        />
        <button type="submit" className="danger">
          Deny
        </button>
        <button type="button" className="quiet" data-key="escape" onClick={() => setDenying(false)}>
          Back
        </button>
      </form>
    );
  }
  return (
    <div className="actions">
      <button
        type="button"
        className="primary"
        data-key="a"
        aria-keyshortcuts="A"
        disabled={!canApprove}
        onClick={() => onAnswer({ permission: true })}
      >
        Allow <kbd aria-hidden>A</kbd>
      </button>
      <button type="button" data-key="d" aria-keyshortcuts="D" onClick={() => setDenying(true)}>
        Deny… <kbd aria-hidden>D</kbd>
      </button>
      {children}
    </div>
  );
}

function Question({ canApprove, onAnswer, children }: Props): ReactNode {
  return (
    <form onSubmit={submitted((data) => onAnswer({ response: String(data.get('response')) }))}>
      <textarea name="response" aria-label="Your answer" placeholder="Your answer" rows={2} required />
      <SendRow canApprove={canApprove}>{children}</SendRow>
    </form>
  );
}

function Choices({ ask, canApprove, onAnswer, children }: Props): ReactNode {
  return (
    <>
      <div className="options">
        {ask.choices?.map(labelled).map(({ id, label, description }) => (
          <button
            key={id}
            type="button"
            className="option"
            disabled={!canApprove}
            onClick={() => onAnswer({ choice: id })}
          >
            <OptionText label={label} description={description} />
          </button>
        ))}
      </div>
      <div className="actions">{children}</div>
    </>
  );
}

function Form({ ask: { questions = [] }, canApprove, onAnswer, children }: Props): ReactNode {
  const [picks, setPicks] = useState<ReadonlyMap<string, string[]>>(new Map());
  const isComplete = questions.every(({ id }) => picks.get(id)?.length);
  return (
    <form onSubmit={submitted(() => onAnswer({ answers: Object.fromEntries(picks) }))}>
      {questions.map((question) => (
        <Field
          key={question.id}
          question={question}
          onChange={(values) => setPicks(new Map(picks).set(question.id, values))}
        />
      ))}
      <SendRow canApprove={canApprove && isComplete}>{children}</SendRow>
    </form>
  );
}

/** One question of a form. Words of one's own replace a single pick, and add to several. */
function Field({
  question: { question, choices = [], multiple },
  onChange,
}: {
  question: FormQuestion;
  onChange(values: string[]): void;
}): ReactNode {
  const name = useId();
  const [{ picked, own }, setState] = useState({ picked: [] as string[], own: '' });
  function change(next: { picked: string[]; own: string }): void {
    setState(next);
    onChange([...next.picked, next.own.trim()].filter(Boolean));
  }
  function toggle(id: string): void {
    if (!multiple) change({ picked: [id], own: '' });
    else change({ picked: picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id], own });
  }
  const prompt = choices.length > 0 ? 'Something else' : 'Your answer';

  return (
    <fieldset className="options">
      <legend className="question">{makeVisible(question)}</legend>
      {choices.map(labelled).map(({ id, label, description }) => (
        <label key={id} className="option">
          <input
            type={multiple ? 'checkbox' : 'radio'}
            name={name}
            checked={picked.includes(id)}
            onChange={() => toggle(id)}
          />
          <OptionText label={label} description={description} />
        </label>
      ))}
      <input
        aria-label={prompt}
        placeholder={`${prompt}…`}
        value={own}
        onChange={({ target }) => change({ picked: multiple ? picked : [], own: target.value })}
      />
    </fieldset>
  );
}

function OptionText({ label, description }: { label: string; description?: string }): ReactNode {
  return (
    <span>
      <b>{makeVisible(label)}</b> {description && <small>{makeVisible(description)}</small>}
    </span>
  );
}

function SendRow({ canApprove, children }: Pick<Props, 'canApprove' | 'children'>): ReactNode {
  return (
    <div className="actions">
      <button type="submit" className="primary" disabled={!canApprove}>
        Send
      </button>
      {children}
    </div>
  );
}
