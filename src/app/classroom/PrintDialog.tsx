import { useMemo, useState, type ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { TRAPS } from '../../core/traps.ts'
import { plural } from '../../core/words.ts'
import { GenerateFields, firstRecipe } from '../files/GenerateFields.tsx'
import type { Arguments, Worksheet } from '../jobs/tasks.ts'
import { TaskStatus } from '../jobs/TaskStatus.tsx'
import { useTask } from '../jobs/useTask.ts'
import { useLab } from '../state/lab.ts'
import { NumberField, Problem, SelectField, Tick, type Choices } from '../ui/controls.tsx'
import { Dialog, type Closable } from '../ui/Dialog.tsx'

type Subject = 'open' | 'new' | 'traps'
type Paper = 'A4' | 'Letter'

const SUBJECTS: Choices<Subject> = [
  ['open', 'The open maze'],
  ['new', 'New seeded mazes'],
  ['traps', 'The trap mazes'],
]
const MAX_COUNT = 100
/** Any more, and a cell is under a millimetre wide. */
const MAX_SIDE = 201
const ANSWERS_PER_PAGE = 4

function Picture({ svg, label }: { svg: string; label: string }): ReactElement {
  return <img alt={label} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
}

/** Shown only on paper. */
function Sheets({
  sheets,
  paper,
  answerPages,
}: {
  sheets: Worksheet[]
  paper: Paper
  answerPages: number
}): ReactElement {
  const title = (i: number): string => `${sheets.length > 1 ? `${i + 1}. ` : ''}${sheets[i].name}`
  return (
    <div className="sheets">
      <style>{`@page { size: ${paper}; margin: 0 }`}</style>
      {sheets.map(({ maze }, i) => (
        <section key={i}>
          <h2>{title(i)}</h2>
          <p>Find a way from S to E, or show that there is none. Name: ________________________</p>
          <Picture svg={maze} label={title(i)} />
        </section>
      ))}
      {Array.from({ length: answerPages }, (_, page) => (
        <section key={`answers ${page}`}>
          <h2>Answers</h2>
          <p>The route of the recursive search: up, left, right, down.</p>
          <div className={sheets.length > 1 ? 'answers several' : 'answers'}>
            {sheets
              .slice(page * ANSWERS_PER_PAGE, (page + 1) * ANSWERS_PER_PAGE)
              .map(({ answer, moves }, i) => (
                <figure key={i}>
                  <figcaption>
                    {title(page * ANSWERS_PER_PAGE + i)}:{' '}
                    {moves === null ? 'no route' : plural(moves, 'move')}
                  </figcaption>
                  <Picture svg={answer} label="Answer" />
                </figure>
              ))}
          </div>
        </section>
      ))}
    </div>
  )
}

export function PrintDialog({ onClose }: Closable): ReactElement {
  const { doc } = useLab().workspace
  const [subject, setSubject] = useState<Subject>('open')
  const [paper, setPaper] = useState<Paper>(/-(US|CA)$/.test(navigator.language) ? 'Letter' : 'A4')
  const [withAnswers, setWithAnswers] = useState(true)
  const [count, setCount] = useState(4)
  const [recipe, setRecipe] = useState(firstRecipe)

  const size = subject === 'new' ? recipe : subject === 'open' ? doc.grid : undefined
  let problem: string | undefined
  if (size && Math.max(size.rows, size.cols) > MAX_SIDE)
    problem = `A page holds up to ${MAX_SIDE} cells a side. For a poster, export SVG.`
  if (subject === 'new' && !(Number.isInteger(count) && count >= 1 && count <= MAX_COUNT))
    problem = `Print from 1 to ${MAX_COUNT} mazes.`
  const args = useMemo((): Arguments<'worksheets'> | null => {
    if (problem) return null
    if (subject !== 'new') return [subject === 'open' ? [{ name: doc.name, grid: doc.grid }] : TRAPS]
    return [Array.from({ length: count }, (_, i) => ({ ...recipe, seed: recipe.seed + i }))]
  }, [problem, subject, doc, count, recipe])
  const task = useTask('worksheets', args)
  const sheets = task.result
  const answerPages = sheets && withAnswers ? Math.ceil(sheets.length / ANSWERS_PER_PAGE) : 0

  return (
    <Dialog title="Print" onClose={onClose}>
      <div className="row fields">
        <SelectField label="What to print" choices={SUBJECTS} value={subject} onChange={setSubject} />
        {subject === 'new' && (
          <NumberField label="How many" min={1} max={MAX_COUNT} value={count} onChange={setCount} />
        )}
        <SelectField
          label="Paper"
          choices={[
            ['A4', 'A4'],
            ['Letter', 'Letter'],
          ]}
          value={paper}
          onChange={setPaper}
        />
        <Tick label="With answers" value={withAnswers} onChange={setWithAnswers} />
      </div>
      {subject === 'new' && <GenerateFields recipe={recipe} onChange={setRecipe} />}
      <Problem text={problem} />
      <div className="row">
        <TaskStatus label="Preparing" task={task} />
        <p className="hint spacer">
          {sheets &&
            `${plural(sheets.length, 'page')} of mazes${withAnswers ? `, then ${plural(answerPages, 'page')} of answers` : ''}.`}
        </p>
        <button className="primary" disabled={!sheets} onClick={() => print()}>
          Print
        </button>
      </div>
      {sheets &&
        createPortal(<Sheets sheets={sheets} paper={paper} answerPages={answerPages} />, document.body)}
    </Dialog>
  )
}
