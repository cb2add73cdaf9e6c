import { IncomingMessage } from 'node:http';

/**
 * Node gives the socket server every request that offers an upgrade. Java's client and `curl --http2` offer h2c on
 * plain HTTP, and expect an ordinary reply. From Node 22.21, `shouldUpgradeCallback` can replace this.
 */
export class UpgradingToWebSocketOnly extends IncomingMessage {
  declare isUpgradeOffered: boolean;

  get upgrade(): boolean {
    return this.isUpgradeOffered && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(isOffered: boolean) {
    this.isUpgradeOffered = isOffered;
  }
}
