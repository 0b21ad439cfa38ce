import { useEffect, useState } from 'preact/hooks';
import type { Skins } from '../../pixels/skins.ts';
import type { Costume } from '../../project/model.ts';
import { costumeUrl } from '../../stage/assets.ts';

interface CostumePictureProps {
  skins: Skins;
  costume: Costume | undefined;
  /** In pixels, for a picture larger than a tile. */
  side?: number;
}

export function CostumePicture({ skins, costume, side }: CostumePictureProps) {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let wanted = true;
    if (costume) costumeUrl(skins, costume, side).then((made) => wanted && setUrl(made), console.error);
    return () => {
      wanted = false;
    };
  }, [skins, costume, side]);
  return url ? <img class="costume-picture" src={url} alt="" draggable={false} /> : <span class="costume-picture" />;
}
