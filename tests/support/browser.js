// Finds Chrome or Chromium, or installs one. Tests that need a browser never skip.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome']

function installed() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': x86 } = process.env
  return [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, x86, LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
    chromium.executablePath(),
  ].find((path) => existsSync(path))
}

function install() {
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version')
  const commands = [
    ...(isDebianRoot ? ['apt-get update -qq && apt-get install -y -qq chromium fonts-dejavu-core'] : []),
    'npx playwright install chromium',
  ]
  for (const command of commands) {
    console.log(`No Chrome or Chromium found. Running: ${command}`)
    try {
      execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
    } catch {
      continue
    }
    if (installed()) return installed()
  }
  throw new Error('Could not install a browser. Install Chrome or Chromium, or set CHROME_PATH to one.')
}

export function findBrowser() {
  const chosen = process.env.CHROME_PATH
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`)
  return chosen || installed() || install()
}
