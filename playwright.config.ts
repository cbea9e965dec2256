import { defineConfig } from '@playwright/test'
import { findBrowser } from './tests/support/browser.js'

export default defineConfig({
  testDir: 'tests/e2e',
  reporter: 'list',
  forbidOnly: true,
  fullyParallel: true,
  // Only guards against hangs: speed is the benchmark's job.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    launchOptions: { executablePath: findBrowser() },
  },
})
