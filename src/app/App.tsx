import { useLayoutEffect, useState, type ReactElement } from 'react'
import './app.css'
import { CheckPanel } from './classroom/CheckPanel.tsx'
import { PracticeBar, PracticeTools } from './classroom/PracticeBar.tsx'
import { usePractice } from './classroom/usePractice.ts'
import { Dialogs } from './Dialogs.tsx'
import { Toolbar } from './editor/Toolbar.tsx'
import { ReadingPanel } from './files/ReadingPanel.tsx'
import { SaveWarning } from './files/SaveWarning.tsx'
import { useIntake } from './files/useIntake.ts'
import { useLinks } from './files/useLinks.ts'
import { Header } from './Header.tsx'
import { Compare } from './inspector/Compare.tsx'
import { Inspector } from './inspector/Inspector.tsx'
import { PlayerBar } from './player/PlayerBar.tsx'
import { usePlayback } from './player/usePlayback.ts'
import { Stage } from './Stage.tsx'
import { LabContext, useLab, useNewLab } from './state/lab.ts'
import { Toasts } from './Toasts.tsx'

function Page(): ReactElement {
  const { mode, card, search, cue } = useLab().workspace
  const playback = usePlayback()
  const { player, race } = playback
  const practice = usePractice(mode.kind === 'practise' && !cue ? player : undefined, search.order)
  const intake = useIntake()
  const share = useLinks()
  const [pointed, setPointed] = useState<number | null>(null)

  // On a phone, the button that changes the mode is far below the board.
  useLayoutEffect(() => void (document.documentElement.scrollTop = 0), [mode.kind])

  return (
    <div className="app">
      <Header
        intake={intake}
        onShare={() => share(player?.reel.replay.position ?? race?.player.reel.index ?? 0)}
      />
      {mode.kind === 'compare' ? (
        <Compare race={race} rival={mode.rival} />
      ) : (
        <main className="workbench">
          <div className="stage">
            {mode.kind === 'practise' ? <PracticeTools hideCode={mode.hideCode} /> : <Toolbar />}
            <Stage player={player} pointed={pointed} onGuess={practice.pick} />
          </div>
          <Inspector player={player} onPoint={setPointed}>
            {mode.kind === 'watch' && card?.kind === 'reading' && (
              <ReadingPanel card={card} intake={intake} />
            )}
            {mode.kind === 'watch' && card?.kind === 'check' && (
              <CheckPanel card={card} onChoose={(index) => intake.showRun({ ...card, index })} />
            )}
          </Inspector>
        </main>
      )}
      <div className="dock">
        <Toasts busy={intake.busy} />
        <SaveWarning />
        {mode.kind === 'practise' ? (
          <PracticeBar playback={playback} practice={practice} />
        ) : (
          <PlayerBar playback={playback} />
        )}
      </div>
      <Dialogs intake={intake} />
    </div>
  )
}

export function App(): ReactElement {
  return (
    <LabContext value={useNewLab()}>
      <Page />
    </LabContext>
  )
}
